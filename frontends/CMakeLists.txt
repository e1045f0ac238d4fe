# The front ends, lowest first. The door's come before any that needs SDL or cairo.

fanfold_layer(files USES fanfold_devices)
fanfold_layer(ansi USES fanfold_machines)
fanfold_layer(arguments USES fanfold_files fanfold_programs CLI11::CLI11)
fanfold_layer(door USES fanfold_arguments fanfold_ansi PkgConfig::telnet EXCLUDE "main\.cpp")

add_executable(fanfold-door door/main.cpp)
target_link_libraries(fanfold-door PRIVATE fanfold_door)
include(StaticRuntime)
fanfold_static_runtime(fanfold-door)

if(FANFOLD_DOOR_ONLY)
  return()
endif()

fanfold_layer(paper USES fanfold_files fanfold_formats PkgConfig::cairo)
fanfold_layer(display USES fanfold_paper PkgConfig::sdl)
fanfold_layer(replay USES fanfold_arguments fanfold_paper)
fanfold_layer(desk USES fanfold_replay fanfold_display)
fanfold_layer(terminal USES fanfold_desk fanfold_ansi)
fanfold_layer(window USES fanfold_desk)
fanfold_layer(cli USES fanfold_terminal fanfold_window EXCLUDE "main\\.cpp")

add_executable(fanfold cli/main.cpp)
target_link_libraries(fanfold PRIVATE fanfold_cli)

# GCC vectorises the loops over every pixel only at this level.
set_source_files_properties(display/tube.cpp display/raster.cpp PROPERTIES
  COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)

fanfold_embed(fanfold_display packaged_fonts ${packaged_fonts})

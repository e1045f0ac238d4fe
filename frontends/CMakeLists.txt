# What the front ends share, and then those in `fanfold`. The door is in tools/cmake/Door.cmake.

fanfold_library(display FAST FROM common/display USES fanfold_formats)
if(NOT FANFOLD_SANITIZE)
  # GCC vectorises the loops over every pixel only at this level.
  target_compile_options(fanfold_display PRIVATE $<$<CONFIG:Release>:-O3>)
  set_target_properties(fanfold_display PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
if(EMSCRIPTEN)
  target_compile_options(fanfold_display PRIVATE -msimd128)
endif()
fanfold_add_glyph_tables(fanfold_display)

fanfold_library(paper FAST FROM common/paper USES fanfold_display)
fanfold_library(sound FAST FROM common/sound USES fanfold_devices)

fanfold_library(common FROM common/ansi common/run common/recording common/desk common/frame
                USES fanfold_programs fanfold_paper fanfold_sound)

if(EMSCRIPTEN)
  add_subdirectory(browser)
  return()
endif()

fanfold_library(print USES fanfold_common PkgConfig::cairo)
fanfold_library(system USES fanfold_common NEEDS CLI11::CLI11 PkgConfig::magic)
fanfold_library(terminal USES fanfold_system NEEDS PkgConfig::glib)
fanfold_library(window USES fanfold_system fanfold_print PkgConfig::sdl)

fanfold_sources(cli_sources cli)
add_executable(fanfold ${cli_sources})
target_link_libraries(fanfold PRIVATE fanfold_terminal fanfold_window)
target_precompile_headers(fanfold REUSE_FROM fanfold_devices)

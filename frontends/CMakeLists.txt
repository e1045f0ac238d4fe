# What the front ends share, lowest first, and then the executables.

set(native frontends/system/posix)
if(WIN32)
  set(native frontends/system/windows)
endif()
fanfold_library(system DOOR FROM frontends/system/files ${native}/files USES fanfold_devices)
fanfold_library(command DOOR FROM frontends/system/command ${native}/command USES fanfold_system
                NEEDS CLI11::CLI11 $<$<PLATFORM_ID:Windows>:ws2_32>)
if(WIN32)
  # See system/windows/files/utf8_paths.cpp.
  target_link_options(fanfold_system INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()
fanfold_library(ansi DOOR FROM frontends/common/ansi USES fanfold_devices)

if(FANFOLD_DOOR)
  add_subdirectory(door)
endif()
if(FANFOLD_DOOR_ONLY)
  return()
endif()

fanfold_library(display FAST FROM frontends/common/display USES fanfold_formats)
# GCC vectorises the loops over every pixel only at -O3.
target_compile_options(fanfold_display PRIVATE ${FANFOLD_HOT_FLAGS})
set_target_properties(fanfold_display PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
fanfold_add_glyph_tables(fanfold_display)
fanfold_library(paper FAST FROM frontends/common/paper USES fanfold_display)
fanfold_library(sound FAST FROM frontends/common/sound USES fanfold_formats)
fanfold_library(common FROM frontends/common USES fanfold_programs fanfold_paper fanfold_sound fanfold_ansi)

fanfold_library(environment FROM frontends/system/environment USES fanfold_system fanfold_common
                NEEDS Iconv::Iconv)

if(EMSCRIPTEN)
  add_subdirectory(browser)
  return()
endif()

fanfold_library(desktop FROM frontends/system/desktop ${native}/desktop USES fanfold_environment
                fanfold_command NEEDS PkgConfig::magic)
fanfold_library(print FROM frontends/print USES fanfold_common PkgConfig::cairo)
fanfold_library(terminal FROM frontends/terminal USES fanfold_desktop NEEDS PkgConfig::glib)
fanfold_library(window FROM frontends/window USES fanfold_desktop fanfold_print PkgConfig::sdl)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(fanfold ${sources})
target_link_libraries(fanfold PRIVATE fanfold_terminal fanfold_window)
target_precompile_headers(fanfold REUSE_FROM fanfold_headers)

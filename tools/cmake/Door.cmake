# fanfold-door is compiled from just the sources that it needs, with header-only fmt. It loads no
# library that it can do without, since a BBS runs one copy for each caller.

fanfold_sources(door_sources
  engine/base engine/devices engine/puzzles/maze engine/machines/dos engine/machines/line_edit.cpp
  engine/formats/dropfile engine/formats/maze engine/formats/text/text_file.cpp
  engine/programs/mazed engine/programs/disk_files.cpp engine/programs/program.cpp
  engine/programs/session.cpp frontends/common/ansi frontends/common/run/option_values.cpp
  frontends/door frontends/system/command_help.cpp
  frontends/system/caller_line.cpp frontends/system/command_line.cpp frontends/system/console.cpp
  frontends/system/descriptor.cpp frontends/system/folder_disk.cpp frontends/system/output_file.cpp
  frontends/system/host_clock.cpp frontends/system/log_file.cpp
  frontends/system/inputs.cpp frontends/system/read_file.cpp frontends/system/stop_signals.cpp
  frontends/system/user_folders.cpp)

# The archive's static door differs only in how it finds the account's home.
add_library(fanfold_door_objects OBJECT ${door_sources})
target_link_libraries(fanfold_door_objects PUBLIC fmt::fmt-header-only CLI11::CLI11
                      PkgConfig::utf8proc PkgConfig::telnet)
fanfold_embed_assets(fanfold_door_objects)

add_executable(fanfold-door frontends/system/account.cpp)
target_link_libraries(fanfold-door PRIVATE fanfold_door_objects)

# The shared C++ library would be a third of the memory that each caller takes.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT FANFOLD_SANITIZE)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
                  OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(IS_ABSOLUTE "${archive}")
    target_compile_options(fanfold_door_objects PRIVATE -ffunction-sections)
    target_link_options(fanfold-door PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT FANFOLD_SANITIZE)
  include(DoorArchive)
endif()

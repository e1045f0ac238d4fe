# fanfold-door loads no library that it can do without, since a BBS runs one copy for each caller.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fanfold-door ${sources})
# The fmt that is compiled in here serves the layers too, so the linker drops the shared one.
target_link_libraries(fanfold-door PRIVATE fanfold_mazed fanfold_ansi fanfold_command
                      fmt::fmt-header-only PkgConfig::telnet)

# The shared C++ library would be a third of the memory that each caller takes.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT FANFOLD_SANITIZE)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
                  OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(IS_ABSOLUTE "${archive}")
    target_link_options(fanfold-door PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endif()

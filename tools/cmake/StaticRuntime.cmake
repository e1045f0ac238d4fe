# fanfold_static_runtime(TARGET)
# Links the C++ library into TARGET where GCC can. The shared one would be a third of the memory
# that each caller of the door takes. The shared fmt would load it again, so TARGET also gets its
# own copy of fmt's few compiled functions.
function(fanfold_static_runtime target)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux
     OR FANFOLD_SANITIZE)
    return()
  endif()
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
                  OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT IS_ABSOLUTE "${archive}")
    return()
  endif()
  set(own_fmt ${CMAKE_CURRENT_BINARY_DIR}/own_fmt.cpp)
  file(CONFIGURE OUTPUT ${own_fmt} CONTENT "#define FMT_HEADER_ONLY\n#include <fmt/format.h>\n")
  set_source_files_properties(${own_fmt} PROPERTIES
    COMPILE_OPTIONS "-fkeep-inline-functions;-fno-inline;-w")
  target_sources(${target} PRIVATE ${own_fmt})
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endfunction()

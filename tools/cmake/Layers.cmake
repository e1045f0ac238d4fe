# Compiler settings, and the function that makes a folder into a layer.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Each library is compiled as one batch, so that its headers are read once. The names in its
# files' unnamed namespaces must therefore differ.
option(CMAKE_UNITY_BUILD "Compile each library as one batch" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(FANFOLD_VERSION="${PROJECT_VERSION}")
# Designated initialisers leave out fields on purpose. Fused multiply-add would make a seed's
# result depend on the processor, and on Arm a char would have no sign.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                    -Wno-missing-field-initializers -ffp-contract=off -fsigned-char)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105329: false alarms in std::string.
endif()
if(FANFOLD_WERROR)
  add_compile_options(-Werror)
endif()
if(FANFOLD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(FANFOLD_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_link_options(LINKER:--as-needed)
endif()

set(FANFOLD_COMMON_HEADERS <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map>
    <memory> <optional> <set> <span> <stdexcept> <string> <variant> <vector> <fmt/format.h>)

# GCC can crash on a header that was precompiled at another level, so each level has its own.
function(fanfold_precompile_headers)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  foreach(name headers fast_headers)
    add_library(fanfold_${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(fanfold_${name} PRIVATE fmt::fmt PkgConfig::utf8proc)
    target_precompile_headers(fanfold_${name} PRIVATE ${FANFOLD_COMMON_HEADERS})
  endforeach()
  target_compile_options(fanfold_fast_headers PRIVATE ${FANFOLD_FAST_FLAGS})
endfunction()

# fanfold_library(NAME [FAST] [DOOR] FROM folders... [USES layers...] [NEEDS libraries...])
# The static library fanfold_NAME, from each .cpp file below the folders that no earlier library has
# taken. Only what it USES is passed on. The DOOR keeps only the functions that it calls.
function(fanfold_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "FAST;DOOR" "" "FROM;USES;NEEDS")
  list(TRANSFORM library_FROM REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${library_FROM})
  get_property(taken GLOBAL PROPERTY FANFOLD_TAKEN_SOURCES)
  list(REMOVE_ITEM sources "" ${taken})
  set_property(GLOBAL APPEND PROPERTY FANFOLD_TAKEN_SOURCES ${sources})
  add_library(fanfold_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(fanfold_${name} PUBLIC ${library_USES} PRIVATE ${library_NEEDS})
  if(library_FAST)
    target_compile_options(fanfold_${name} PRIVATE ${FANFOLD_FAST_FLAGS})
  endif()
  if(library_DOOR)
    target_compile_options(fanfold_${name} PRIVATE -ffunction-sections)
  endif()
  target_link_libraries(fanfold_${name} PUBLIC fmt::fmt)
  if(library_FAST)
    target_precompile_headers(fanfold_${name} REUSE_FROM fanfold_fast_headers)
  else()
    target_precompile_headers(fanfold_${name} REUSE_FROM fanfold_headers)
  endif()
endfunction()

# Compiler settings, and the function that makes a folder into a layer.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Most of Fanfold waits for a person. The layers that work hard ask for more, with FAST.
set(CMAKE_CXX_FLAGS_RELEASE "-Og")

# Each library is compiled as one batch, so that its headers are read once. The names in its
# files' unnamed namespaces must therefore differ.
option(CMAKE_UNITY_BUILD "Compile each library as one batch" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(FANFOLD_VERSION="${PROJECT_VERSION}")
# Designated initialisers leave out fields on purpose. Fused multiply-add would make a seed's
# result depend on the processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                    -Wno-missing-field-initializers -ffp-contract=off)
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

if(FANFOLD_SANITIZE)
  set(fast_level -O1)
elseif(EMSCRIPTEN)
  # A page has to be fetched, so size counts for more.
  set(CMAKE_CXX_FLAGS_RELEASE "-Oz")
  set(fast_level -Os)
else()
  set(fast_level -O2)
endif()

# fanfold_sources(VARIABLE PATH...)
# Each path is a .cpp file, or a folder that stands for every one below it.
function(fanfold_sources variable)
  set(sources "")
  foreach(path IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH path)
    if(IS_DIRECTORY ${path})
      file(GLOB_RECURSE path CONFIGURE_DEPENDS ${path}/*.cpp)
    endif()
    list(APPEND sources ${path})
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# fanfold_library(NAME [FAST] [FROM paths...] [USES layers...] [NEEDS libraries...])
# The static library fanfold_NAME, by default from the folder NAME. Only what it USES is passed on.
function(fanfold_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library FAST "" "FROM;USES;NEEDS")
  if(NOT library_FROM)
    set(library_FROM ${name})
  endif()
  fanfold_sources(sources ${library_FROM})
  add_library(fanfold_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(fanfold_${name} PUBLIC ${library_USES} PRIVATE ${library_NEEDS})
  # GCC can crash on a header that was precompiled at another level, so each level has its own.
  set(header_owner devices)
  if(library_FAST)
    target_compile_options(fanfold_${name} PRIVATE $<$<CONFIG:Release>:${fast_level}>)
    set(header_owner base)
  endif()
  if(name STREQUAL header_owner)
    target_precompile_headers(fanfold_${name} PRIVATE ${FANFOLD_COMMON_HEADERS})
  else()
    target_precompile_headers(fanfold_${name} REUSE_FROM fanfold_${header_owner})
  endif()
endfunction()

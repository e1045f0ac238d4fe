# Compiler settings, and the function that makes a folder into a layer.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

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
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1)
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

# fanfold_layer(FOLDER [USES targets...] [EXCLUDE regex])
# Every .cpp below FOLDER becomes the static library fanfold_FOLDER.
function(fanfold_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "EXCLUDE" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
  if(layer_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${layer_EXCLUDE})
  endif()
  add_library(fanfold_${folder} STATIC ${sources})
  target_link_libraries(fanfold_${folder} PUBLIC ${layer_USES})
  if(folder STREQUAL base)
    target_precompile_headers(fanfold_base PRIVATE ${FANFOLD_COMMON_HEADERS})
  else()
    target_precompile_headers(fanfold_${folder} REUSE_FROM fanfold_base)
  endif()
endfunction()

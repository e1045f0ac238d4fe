# The tests that run as a Windows program: these, and the engine's that need no process or link.

set(CMAKE_UNITY_BUILD OFF)
add_compile_options(-O0)
add_compile_definitions(DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)

file(GLOB_RECURSE candidates CONFIGURE_DEPENDS *.cpp ../engine/*.cpp ../support/*.cpp)
foreach(source IN LISTS candidates)
  file(STRINGS ${source} posix REGEX "create_symlink|^#include .*(process|virtual_terminal|window_run|pdf_reading)\\.hpp")
  if(NOT posix)
    list(APPEND sources ${source})
  endif()
endforeach()

file(GLOB_RECURSE rapidcheck_sources ${FANFOLD_SOURCES}/rapidcheck/src/*.cpp)
add_library(rapidcheck STATIC EXCLUDE_FROM_ALL ${rapidcheck_sources})
target_include_directories(rapidcheck SYSTEM PUBLIC ${FANFOLD_SOURCES}/rapidcheck/include)
target_compile_options(rapidcheck PRIVATE -w)
target_precompile_headers(rapidcheck PRIVATE <rapidcheck.h>)

add_executable(fanfold-tests EXCLUDE_FROM_ALL ${sources})
target_include_directories(fanfold-tests SYSTEM PRIVATE ${FANFOLD_SOURCES}/doctest)
target_link_libraries(fanfold-tests PRIVATE fanfold_desktop rapidcheck nlohmann_json::nlohmann_json ws2_32)
add_dependencies(fanfold-tests fanfold fanfold-door)
target_precompile_headers(fanfold-tests PRIVATE ${FANFOLD_COMMON_HEADERS} <doctest/doctest.h>)
set_source_files_properties(../support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(../support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "FANFOLD_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";FANFOLD_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# For tools/bench windows.
add_executable(bench-window EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/benchmarks/window.cpp)
target_link_libraries(bench-window PRIVATE fanfold_window)
add_dependencies(bench-window fanfold)

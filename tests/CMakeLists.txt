# tests/ mirrors the tree. Each *_test.cpp is one CTest test, and each *_test.sh too.

find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

# A file at a time, so that changing one test rebuilds only that.
set(CMAKE_UNITY_BUILD OFF)
# Optimising the tests themselves would only slow the build.
add_compile_options(-O0)
add_compile_definitions(DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     support/*.cpp engine/*.cpp frontends/*.cpp fuzz/*_test.cpp)
set(parsers fuzz/targets.cpp ../frontends/door/telnet.cpp)
add_executable(fanfold-tests ${sources} ${parsers} ../frontends/cli/desktop_environment.cpp)
target_link_libraries(fanfold-tests PRIVATE fanfold_window fanfold_terminal PkgConfig::telnet
                      doctest::doctest rapidcheck PkgConfig::vterm nlohmann_json::nlohmann_json)
add_dependencies(fanfold-tests fanfold fanfold-door)
target_precompile_headers(fanfold-tests PRIVATE ${FANFOLD_COMMON_HEADERS} <doctest/doctest.h>)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(support/paths.cpp fuzz/targets.cpp PROPERTIES COMPILE_DEFINITIONS
  "FANFOLD_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";FANFOLD_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Only tools/fuzz builds this.
add_executable(fanfold-fuzz EXCLUDE_FROM_ALL fuzz/libfuzzer.cpp ${parsers})
target_link_libraries(fanfold-fuzz PRIVATE fanfold_desktop fanfold_print PkgConfig::telnet)
target_link_options(fanfold-fuzz PRIVATE -fsanitize=fuzzer)

list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS sources)
  string(REPLACE "_test.cpp" "" name ${source})
  add_test(NAME ${name} COMMAND fanfold-tests --source-file=*tests/${source})
  set_tests_properties(${name} PROPERTIES
    TIMEOUT 900 ENVIRONMENT RC_PARAMS=seed=1982 FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.sh)
foreach(script IN LISTS scripts)
  string(REPLACE "_test.sh" "" name ${script})
  add_test(NAME ${name} COMMAND bash tests/${script} ${PROJECT_BINARY_DIR}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

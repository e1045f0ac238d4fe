cmake_minimum_required(VERSION 3.22)
project(Fanfold VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Five puzzle programs of 1982-1994 and a line printer")

option(FANFOLD_DOOR_ONLY "Build only fanfold-door, which needs neither SDL nor cairo" OFF)
option(FANFOLD_TESTS "Build the tests" OFF)
option(FANFOLD_WERROR "Treat warnings as errors" OFF)
option(FANFOLD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(FANFOLD_FUZZ "Add libFuzzer's coverage; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/tools/cmake)
include(Layers)
include(Libraries)
include(Embed)

add_subdirectory(engine)
add_subdirectory(frontends)
if(FANFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools)
endif()
include(Package)

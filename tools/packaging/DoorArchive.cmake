# The target door-archive: a ZIP file for sysops, with the door linked statically.

get_target_property(sources fanfold-door SOURCES)
add_executable(fanfold-door-static EXCLUDE_FROM_ALL ${sources} frontends/system/account/account.cpp)
target_compile_definitions(fanfold-door-static PRIVATE FANFOLD_STATIC)
set_target_properties(PkgConfig::utf8proc PROPERTIES INTERFACE_LINK_LIBRARIES "${utf8proc_STATIC_LDFLAGS}")
# libtelnet needs zlib, but does not tell pkg-config.
target_link_libraries(fanfold-door-static PRIVATE fanfold_mazed fanfold_ansi fanfold_command
                      fmt::fmt-header-only ${telnet_STATIC_LDFLAGS} z)
target_link_options(fanfold-door-static PRIVATE -static -s LINKER:--gc-sections)

set(archive_folder ${PROJECT_BINARY_DIR}/door-archive)
set(archive ${PROJECT_BINARY_DIR}/mazed-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}.zip)
add_custom_target(door-archive
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DFOLDER=${archive_folder}
          -DARCHIVE=${archive} -DDOOR=$<TARGET_FILE:fanfold-door-static>
          -DCOMPILER=${CMAKE_CXX_COMPILER} -DPROJECT_VERSION=${PROJECT_VERSION}
          -DCMAKE_SYSTEM_PROCESSOR=${CMAKE_SYSTEM_PROCESSOR}
          -P ${CMAKE_CURRENT_LIST_DIR}/PackDoor.cmake
  DEPENDS fanfold-door-static VERBATIM)

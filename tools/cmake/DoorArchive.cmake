# The target door-archive: a ZIP file for sysops, with the door linked statically.

add_executable(fanfold-door-static EXCLUDE_FROM_ALL frontends/system/account.cpp
               $<TARGET_OBJECTS:fanfold_door_objects>)
target_compile_definitions(fanfold-door-static PRIVATE FANFOLD_STATIC)
# libtelnet needs zlib, but does not tell pkg-config.
target_link_libraries(fanfold-door-static PRIVATE ${utf8proc_STATIC_LDFLAGS} ${telnet_STATIC_LDFLAGS} z)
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

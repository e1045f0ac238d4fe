# The target `package`: a ZIP file of all that is installed in the component `archive`.

include(${CMAKE_CURRENT_LIST_DIR}/Notices.cmake)
set(in_archive COMPONENT archive EXCLUDE_FROM_ALL)

# fanfold_archive_text(NAME TEXT)
function(fanfold_archive_text name text)
  string(REPLACE "\n" "\r\n" text "${text}")
  file(WRITE ${PROJECT_BINARY_DIR}/archive/${name} "${text}")
  install(FILES ${PROJECT_BINARY_DIR}/archive/${name} DESTINATION . ${in_archive})
endfunction()

# fanfold_archive_template(FILE.in)
function(fanfold_archive_template template)
  file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${template} text)
  string(CONFIGURE "${text}" text @ONLY)
  cmake_path(GET template STEM LAST_ONLY name)
  fanfold_archive_text(${name} "${text}")
endfunction()

install(TARGETS fanfold-door DESTINATION . ${in_archive})
fanfold_archive_template(door/install-xtrn.ini.in)

set(CPACK_GENERATOR ZIP)
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Fanfold;archive;/")
include(CPack)

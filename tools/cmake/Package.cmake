# `cmake --install`, and `cpack` for a .deb. Fonts and samples are inside the executables.

include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/fanfold)

include(Notices)
set(built_in_packages libcli11-dev libfmt-dev)
if(NOT FANFOLD_DOOR_ONLY)
  list(APPEND built_in_packages nlohmann-json3-dev ${font_packages})
endif()
fanfold_notices(copyright ${built_in_packages})
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")

install(TARGETS fanfold-door)
install(FILES docs/man/fanfold-door.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs roms_notes assets/languages DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN man EXCLUDE)
if(FANFOLD_DOOR_ONLY)
  return()
endif()

install(TARGETS fanfold)
install(FILES docs/man/fanfold.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES assets/desktop/fanfold.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/desktop/fanfold.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fanfold)
set(CPACK_PACKAGE_CONTACT "The Fanfold project")
set(CPACK_PACKAGE_DESCRIPTION "Independent ports of CRYPT-O-SEARCH (DOS), WORD FIND (Atari), WordSearch
(Amiga), Crossword (ZX81) and the MAZED! BBS door, with a virtual dot-matrix
printer and a modern word-search generator.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS cups-client)
include(CPack)

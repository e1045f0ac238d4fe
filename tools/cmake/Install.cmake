# `cmake --install`. Fonts and samples are inside the executables.

include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/fanfold)

install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs roms_notes assets/languages DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN man EXCLUDE)
if(FANFOLD_DOOR)
  install(TARGETS fanfold-door)
  install(FILES docs/man/fanfold-door.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
if(NOT FANFOLD_DOOR_ONLY)
  install(TARGETS fanfold)
  install(FILES docs/man/fanfold.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES assets/desktop/fanfold.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES assets/desktop/fanfold.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

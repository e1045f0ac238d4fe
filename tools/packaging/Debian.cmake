# The target `package`: a .deb, with the notices of the Debian packages that are compiled into it.

include(${CMAKE_CURRENT_LIST_DIR}/Notices.cmake)
fanfold_notices(copyright libcli11-dev libfmt-dev nlohmann-json3-dev ${font_packages}
                ${static_packages})
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fanfold)
set(CPACK_PACKAGE_CONTACT "The Fanfold project" CACHE STRING "The maintainer's name and address")
set(CPACK_PACKAGE_DESCRIPTION "Independent ports of CRYPT-O-SEARCH (DOS), WORD FIND (Atari), WordSearch
(Amiga), Crossword (ZX81) and the MAZED! BBS door, with a virtual dot-matrix
printer and a modern word-search generator.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian files emulators here. In `games`, the programs would have to leave /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SECTION otherosfs)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
# Under Wayland, a window has no title bar without a libdecor plug-in.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdecor-0-plugin-1-cairo, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS cups-client)
include(CPack)

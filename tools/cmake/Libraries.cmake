# Finds the libraries. tools/packages lists the Debian packages that hold them.

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
if(FANFOLD_DOOR)
  pkg_check_modules(telnet REQUIRED IMPORTED_TARGET libtelnet)
endif()

# Every layer shares one precompiled header, so all need the same flags.
add_compile_options(-pthread)
add_link_options(-pthread)

if(NOT FANFOLD_DOOR_ONLY)
  pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
  pkg_check_modules(ttf REQUIRED IMPORTED_TARGET SDL2_ttf)
  pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo pangocairo)
  include(PackagedFonts)
  find_package(nlohmann_json REQUIRED)
  pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
  pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
  pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
  pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
  pkg_check_modules(magic REQUIRED IMPORTED_TARGET libmagic)
  find_library(CSV_LIBRARY csv REQUIRED)
endif()

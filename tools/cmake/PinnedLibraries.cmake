# The libraries of the downloads, from tools/packaging/sources, under the names that Libraries.cmake
# gives them. Only those that are linked get built.

enable_language(C)
add_compile_definitions(FMT_HEADER_ONLY UTF8PROC_STATIC)
# Every layer shares one precompiled header, so all need the same flags.
include_directories(SYSTEM ${FANFOLD_SOURCES}/fmt/include)

# pinned_library(TARGET HEADERS [PATTERN...])
function(pinned_library target headers)
  string(REGEX REPLACE ".*::" "pinned_" name ${target})
  if(ARGN)
    list(TRANSFORM ARGN PREPEND ${FANFOLD_SOURCES}/${headers}/ OUTPUT_VARIABLE patterns)
    file(GLOB sources ${patterns})
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
    target_compile_options(${name} PRIVATE -w -Os)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  else()
    add_library(${name} INTERFACE)
  endif()
  target_include_directories(${name} SYSTEM INTERFACE ${FANFOLD_SOURCES}/${headers})
  if(NOT name STREQUAL target)
    add_library(${target} ALIAS ${name})
  endif()
endfunction()

pinned_library(fmt::fmt fmt/include)
pinned_library(fmt::fmt-header-only fmt/include)
pinned_library(CLI11::CLI11 cli11/include)
pinned_library(nlohmann_json::nlohmann_json json/single_include)
pinned_library(PkgConfig::toml toml/include)
pinned_library(PkgConfig::utf8proc utf8proc utf8proc.c)
pinned_library(dtl dtl)
pinned_library(libcsv libcsv libcsv.c)
pinned_library(PkgConfig::telnet libtelnet libtelnet.c)
pinned_library(PkgConfig::gumbo gumbo/src *.c)
pinned_library(ZLIB::ZLIB zlib *flate.c *trees.c inffast.c *compr*.c adler32.c crc32.c zutil.c)
pinned_library(PkgConfig::minizip zlib/contrib minizip/unzip.c minizip/ioapi.c)
target_link_libraries(pinned_minizip PUBLIC ZLIB::ZLIB)
target_compile_definitions(pinned_minizip PRIVATE USE_FILE32API NOUNCRYPT)

# The page has iconv in its C library, and Windows in GLib. Neither has libmagic.
add_library(Iconv::Iconv INTERFACE IMPORTED)
add_library(PkgConfig::magic INTERFACE IMPORTED)

if(EMSCRIPTEN)
  add_compile_options(-fexceptions)
  # The browser decodes sound files itself.
  add_library(PkgConfig::sndfile INTERFACE IMPORTED)
elseif(WIN32)
  # tools/packaging/windows/libraries has built these.
  add_compile_definitions(SDL_MAIN_HANDLED CAIRO_WIN32_STATIC_BUILD)
  add_compile_options(-Wa,-mbig-obj)
  set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_FIND_ROOT_PATH}/lib/pkgconfig)
  find_package(PkgConfig REQUIRED)
  foreach(library sdl=sdl2 cairo=pangocairo sndfile=sndfile glib=glib-2.0)
    string(REPLACE = ";" library ${library})
    list(POP_FRONT library name package)
    pkg_check_modules(${name} REQUIRED ${package})
    list(REMOVE_ITEM ${name}_STATIC_LDFLAGS -mwindows -lSDL2main)
    add_library(PkgConfig::${name} INTERFACE IMPORTED)
    target_include_directories(PkgConfig::${name} INTERFACE ${${name}_STATIC_INCLUDE_DIRS})
    target_link_libraries(PkgConfig::${name} INTERFACE
                          -Wl,--start-group ${${name}_STATIC_LDFLAGS} -lintl -Wl,--end-group)
  endforeach()
  target_link_libraries(Iconv::Iconv INTERFACE PkgConfig::glib)
  # Linux gives a program this much stack.
  add_link_options(-static LINKER:--stack,8388608,--gc-sections)
endif()

# The libraries of the browser build, under the names that Libraries.cmake gives them. tools/web
# sets FANFOLD_WEB_KIT. The browser itself parses HTML and decodes sound files, and books are not made.

enable_language(C)
add_compile_options(-fexceptions)
include(PackagedFonts)

# Just these headers of the system's may be seen, since the others are for this computer.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt nlohmann)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_compile_definitions(FMT_HEADER_ONLY)
foreach(name fmt::fmt fmt::fmt-header-only nlohmann_json::nlohmann_json CLI11::CLI11 PkgConfig::gumbo
             PkgConfig::toml PkgConfig::sndfile)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

foreach(name utf8proc libcsv)
  set(folder ${FANFOLD_WEB_KIT}/sources/${name})
  add_library(${name} STATIC ${folder}/${name}.c)
  target_include_directories(${name} SYSTEM PUBLIC ${folder})
  target_compile_options(${name} PRIVATE -w -Os)
endforeach()
add_library(PkgConfig::utf8proc ALIAS utf8proc)
set(CSV_LIBRARY libcsv)

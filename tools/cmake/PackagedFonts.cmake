# Finds the system's period fonts. Fanfold's own glyphs stand in for any that is missing.
# Sets font_packages to the Debian packages found.

set(packaged_fonts "")
set(font_packages "")

macro(find_period_font name file package)
  find_file(FANFOLD_FONT_${name} ${file} PATHS /usr/share /usr/local/share $ENV{HOME}/Library
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATH_SUFFIXES Fonts fonts/pc fonts/truetype/pc fonts/truetype/amiga spectrum-roms)
  if(FANFOLD_FONT_${name})
    list(APPEND packaged_fonts ${name}=${FANFOLD_FONT_${name}})
    list(APPEND font_packages ${package})
  else()
    message(WARNING "${file} (package ${package}) is missing: Fanfold's own glyphs stand in.")
  endif()
endmacro()

find_period_font(Vga9 Px_IBM_VGA9.ttf fonts-pc)
find_period_font(Vga8 Px_IBM_VGA8.ttf fonts-pc)
find_period_font(Topaz Amiga-Regular.ttf fonts-amiga)
find_period_font(Zx81 opense.rom opense-basic)
list(REMOVE_DUPLICATES font_packages)

# fanfold_add_glyph_tables(TARGET)
# Adds to TARGET the definition of display::packaged_font(), which tools/glyphs writes. A build
# for another computer names that tool in FANFOLD_GLYPH_TOOL.
function(fanfold_add_glyph_tables target)
  if(FANFOLD_GLYPH_TOOL)
    add_executable(glyph-tables IMPORTED)
    set_target_properties(glyph-tables PROPERTIES IMPORTED_LOCATION ${FANFOLD_GLYPH_TOOL})
  else()
    add_executable(glyph-tables EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/glyphs/glyph_tables.cpp)
    target_link_libraries(glyph-tables PRIVATE PkgConfig::ttf)
  endif()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/packaged_font.cpp)
  list(TRANSFORM packaged_fonts REPLACE "^[^=]*=" "" OUTPUT_VARIABLE paths)
  add_custom_command(OUTPUT ${output} COMMAND glyph-tables ${output} ${packaged_fonts}
                     DEPENDS glyph-tables ${paths} VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# Finds the system's period fonts. Fanfold's own glyphs stand in for any that is missing.
# Sets packaged_fonts to NAME=PATH pairs, and font_packages to the Debian packages found.

set(packaged_fonts "")
set(font_packages "")

macro(find_period_font name file package)
  find_file(FANFOLD_FONT_${name} ${file} PATHS /usr/share /usr/local/share NO_DEFAULT_PATH
            PATH_SUFFIXES fonts/pc fonts/truetype/pc fonts/truetype/amiga spectrum-roms)
  if(FANFOLD_FONT_${name})
    list(APPEND packaged_fonts ${name}=${FANFOLD_FONT_${name}})
    list(APPEND font_packages ${package})
  else()
    message(WARNING "${file} (package ${package}) is missing: Fanfold's own glyphs stand in.")
  endif()
endmacro()

find_period_font(vga9 Px_IBM_VGA9.ttf fonts-pc)
find_period_font(vga8 Px_IBM_VGA8.ttf fonts-pc)
find_period_font(topaz Amiga-Regular.ttf fonts-amiga)
find_period_font(opense opense.rom opense-basic)
list(REMOVE_DUPLICATES font_packages)

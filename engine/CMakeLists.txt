# The layers of the engine, lowest first. None uses SDL, cairo, a file or a clock. A library that is
# never linked is never built, so the door and the browser need only what theirs do.

fanfold_precompile_headers()
fanfold_library(base FAST DOOR FROM engine/base USES PkgConfig::utf8proc)
fanfold_library(devices FAST DOOR FROM engine/devices USES fanfold_base)
fanfold_library(maze FAST DOOR FROM engine/puzzles/maze USES fanfold_base)
fanfold_library(mazed DOOR FROM engine/formats/maze engine/formats/dropfile engine/machines/dos
                engine/programs/mazed USES fanfold_maze fanfold_devices)
fanfold_embed_assets(fanfold_base)
if(FANFOLD_DOOR_ONLY)
  return()
endif()

fanfold_library(weaver FAST FROM engine/puzzles/crossword/maker USES fanfold_base)
# GCC unrolls the search's short loops only at -O3, and they are too short to gain by vectorising.
target_compile_options(fanfold_weaver PRIVATE ${FANFOLD_HOT_FLAGS} -fno-tree-vectorize)
set_target_properties(fanfold_weaver PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
fanfold_library(puzzles FAST FROM engine/puzzles USES fanfold_maze fanfold_weaver)
target_link_libraries(fanfold_weaver PRIVATE fanfold_puzzles)
fanfold_library(html FROM engine/formats/html USES fanfold_base NEEDS PkgConfig::gumbo)
fanfold_library(book FROM engine/formats/book USES fanfold_base NEEDS PkgConfig::toml)
fanfold_library(zip FROM engine/formats/zip USES fanfold_base NEEDS PkgConfig::minizip)
fanfold_library(sndfile FROM engine/formats/wav/sndfile USES fanfold_base NEEDS PkgConfig::sndfile)
fanfold_library(zx81_formats FAST FROM engine/formats/zx81 engine/formats/wav USES fanfold_base)
fanfold_library(printout FAST FROM engine/formats/printout USES fanfold_devices NEEDS dtl ZLIB::ZLIB)
fanfold_library(formats FROM engine/formats USES fanfold_puzzles fanfold_mazed fanfold_zx81_formats fanfold_zip
                fanfold_printout NEEDS nlohmann_json::nlohmann_json libcsv)
if(NOT EMSCRIPTEN)
  # A browser parses HTML and decodes sound itself, and makes no books.
  target_link_libraries(fanfold_zx81_formats PRIVATE fanfold_sndfile)
  target_link_libraries(fanfold_formats PRIVATE fanfold_html fanfold_book)
endif()

fanfold_library(atari_machine FAST FROM engine/machines/atari USES fanfold_formats)
fanfold_library(machines FROM engine/machines USES fanfold_atari_machine)
# Each BASIC's numbers and memory, its listings, and the interpreter that uses both.
fanfold_library(atari_core FAST FROM engine/basic/atari/core USES fanfold_machines)
fanfold_library(atari_text FROM engine/basic/atari/text USES fanfold_atari_core)
fanfold_library(zx81_basic FAST FROM engine/basic/zx81 USES fanfold_machines)
fanfold_library(basic FAST FROM engine/basic USES fanfold_atari_text fanfold_zx81_basic)
fanfold_library(programs FROM engine/programs USES fanfold_basic)

# The layers of the engine, lowest first. None uses SDL, cairo, a file or a clock.

fanfold_library(base FAST USES fmt::fmt PkgConfig::utf8proc)
fanfold_library(devices USES fanfold_base)
fanfold_library(puzzles FAST USES fanfold_base)
if(EMSCRIPTEN)
  fanfold_library(wav FROM formats/wav/wav.cpp USES fanfold_base)
else()
  fanfold_library(html FROM formats/html USES fanfold_base NEEDS PkgConfig::gumbo)
  fanfold_library(book FROM formats/book USES fanfold_base NEEDS PkgConfig::toml)
  fanfold_library(wav FROM formats/wav USES fanfold_base NEEDS PkgConfig::sndfile)
endif()
fanfold_library(zx81_formats FAST FROM formats/zx81 USES fanfold_base NEEDS fanfold_wav)

# Every other family of formats.
file(GLOB families CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} formats/*)
list(REMOVE_ITEM families formats/book formats/html formats/wav formats/zx81)
fanfold_library(formats FROM ${families} USES fanfold_puzzles fanfold_devices fanfold_zx81_formats
                NEEDS fanfold_book fanfold_html fanfold_wav nlohmann_json::nlohmann_json ${CSV_LIBRARY})

fanfold_library(machines USES fanfold_formats)
file(GLOB drivers CONFIGURE_DEPENDS basic/*.cpp)
fanfold_library(basic FAST FROM ${drivers} basic/zx81 USES fanfold_machines)
# Atari BASIC's numbers and memory, its listings, and the interpreter that uses both.
fanfold_library(atari_core FAST FROM basic/atari/core USES fanfold_machines)
fanfold_library(atari_text FROM basic/atari/text USES fanfold_atari_core)
fanfold_library(atari_run FAST FROM basic/atari/run USES fanfold_atari_text fanfold_basic)
fanfold_library(programs USES fanfold_atari_run)

fanfold_embed_assets(fanfold_base)

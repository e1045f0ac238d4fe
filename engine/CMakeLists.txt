# The layers of the engine, lowest first. None uses SDL, cairo, a file or a clock.

if(FANFOLD_DOOR_ONLY)
  # These need JSON or libsndfile, and the door needs none of them.
  set(unneeded "/(crossword|wordsearch|launcher)/|catalogue")
else()
  set(format_libraries nlohmann_json::nlohmann_json PkgConfig::sndfile)
endif()

fanfold_layer(base USES fmt::fmt PkgConfig::utf8proc)
fanfold_layer(puzzles USES fanfold_base)
fanfold_layer(devices USES fanfold_base)
fanfold_layer(formats USES fanfold_puzzles fanfold_devices ${format_libraries} EXCLUDE ${unneeded})
fanfold_layer(machines USES fanfold_devices)
fanfold_layer(programs USES fanfold_machines fanfold_formats EXCLUDE ${unneeded})

set(asset_folder ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${asset_folder} ${asset_folder}/*)
list(FILTER assets EXCLUDE REGEX "^desktop/")
list(TRANSFORM assets REPLACE "(.+)" "\\1=${asset_folder}/\\1")
fanfold_embed(fanfold_base built_in_assets ${assets})

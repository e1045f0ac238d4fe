# Builds files into the executable, so that it runs from anywhere.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  # fanfold_embed_assets(TARGET)
  # Adds to TARGET the definition of built_in_assets().
  function(fanfold_embed_assets target)
    set(folder ${PROJECT_SOURCE_DIR}/assets)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    list(FILTER names EXCLUDE REGEX "^desktop/|jsconfig.json$")
    list(TRANSFORM names PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/built_in_assets.cpp)
    file(CONFIGURE OUTPUT ${output}.list CONTENT "${names}")
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFOLDER=${folder}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${paths} ${output}.list ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

file(READ ${OUTPUT}.list names)
set(rows "")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "        {\"${name}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"engine/base/assets.hpp\"
namespace fanfold {
std::span<const Asset> built_in_assets() {
    using namespace std::string_view_literals;
    static constexpr Asset all[] = {\n${rows}        {}};
    return {all, std::size(all) - 1};
}
}\n")

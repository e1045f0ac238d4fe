# Builds files into the executable, so that it runs from anywhere.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  # fanfold_embed(TARGET FUNCTION NAME=PATH...)
  # Adds to TARGET a definition of `std::span<const Asset> FUNCTION()`.
  function(fanfold_embed target function)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    list(TRANSFORM ARGN REPLACE "^[^=]*=" "" OUTPUT_VARIABLE paths)
    file(CONFIGURE OUTPUT ${output}.list CONTENT "${ARGN}")
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${paths} ${output}.list ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

file(READ ${OUTPUT}.list entries)
set(rows "")
foreach(entry IN LISTS entries)
  string(REGEX MATCH "^([^=]*)=(.*)$" matched "${entry}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "        {\"${name}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"engine/base/assets.hpp\"
namespace fanfold {
std::span<const Asset> ${FUNCTION}() {
    using namespace std::string_view_literals;
    static constexpr Asset all[] = {\n${rows}        {}};
    return {all, std::size(all) - 1};
}
}\n")

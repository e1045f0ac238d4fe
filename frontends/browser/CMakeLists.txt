# `page` is build/web/fanfold.html. tools/web sets up the toolchain for it.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(module ${sources})
target_link_libraries(module PRIVATE fanfold_environment nlohmann_json::nlohmann_json)
target_precompile_headers(module REUSE_FROM fanfold_headers)

# Asyncify lets a program block in its Host, with no special headers from the server. Without the
# extra pass its output is twice the size.
set(bridge ${CMAKE_CURRENT_SOURCE_DIR}/page/bridge.js)
target_link_options(module PRIVATE -fexceptions -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144
  -sBINARYEN_EXTRA_PASSES=-O1 -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=48MB
  -sMODULARIZE -sEXPORT_NAME=createFanfold -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sINVOKE_RUN=0
  -sEXPORTED_FUNCTIONS=_main,_next_samples -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,callMain
  -sINCOMING_MODULE_JS_API=wasmBinary,onAbort --js-library=${bridge} -Wno-version-check)
set_target_properties(module PROPERTIES LINK_DEPENDS ${bridge})

include(${PROJECT_SOURCE_DIR}/tools/packaging/Notices.cmake)
fanfold_notices(notices ${font_packages})
foreach(part IN ITEMS LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT)
  fanfold_add_notice(notices "Emscripten (${part})" ${EMSCRIPTEN_ROOT_PATH}/${part})
endforeach()
fanfold_add_pinned_notices(notices fmt json dtl utf8proc libcsv zlib)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/copyright CONTENT "@notices@" @ONLY)

file(GLOB parts CONFIGURE_DEPENDS page/*)
set(page ${PROJECT_BINARY_DIR}/fanfold.html)
set(assemble ${PROJECT_SOURCE_DIR}/tools/web-page.js)
add_custom_command(OUTPUT ${page}
  COMMAND ${FANFOLD_WEB_KIT}/emscripten/bin/node ${assemble} ${page} ${PROJECT_BINARY_DIR}/module
          ${PROJECT_VERSION} ${PROJECT_BINARY_DIR}/copyright
  DEPENDS module ${parts} ${assemble} ${PROJECT_BINARY_DIR}/copyright VERBATIM)
add_custom_target(page DEPENDS ${page})

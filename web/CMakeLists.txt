# What the viewer draws, and what the workbench asks. It is built natively too, for the linters and the report.
file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
list(FILTER sources EXCLUDE REGEX wasm_entry)
lightproof_library(engine ${sources})
target_link_libraries(lightproof_engine PUBLIC lightproof::teaching lightproof::certificates)

if(EMSCRIPTEN)
  add_executable(lightproof-engine engine/wasm_entry.cpp)
  target_link_libraries(lightproof-engine PRIVATE lightproof::engine)
  # conda-forge's wasm-opt is too old for its Emscripten, and -O1 is the most that does not call it.
  target_link_options(lightproof-engine PRIVATE -O1 --no-entry "SHELL:--js-library ${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js"
    -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sFORCE_FILESYSTEM -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_lightproof_answer,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,stringToNewUTF8,UTF8ToString)
  set_property(TARGET lightproof-engine PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js)
  return()
endif()

# Compiled with everything else, so that the linters see it too.
add_library(lightproof-unlinked-entry OBJECT engine/wasm_entry.cpp)
target_link_libraries(lightproof-unlinked-entry PRIVATE lightproof::engine)

find_program(ESBUILD esbuild REQUIRED)
file(GLOB page_sources CONFIGURE_DEPENDS viewer/* report/*)
add_custom_command(OUTPUT template.cpp DEPENDS ${page_sources} report/template.cpp.in report/template.cmake
  COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/report/main.ts --bundle --minify --target=es2022 --outdir=. --log-level=warning
  COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/report/template.cmake)

lightproof_library(web report.cpp ${CMAKE_CURRENT_BINARY_DIR}/template.cpp)
target_link_libraries(lightproof_web PUBLIC lightproof::proofs lightproof::engine)

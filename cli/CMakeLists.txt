find_package(CLI11 REQUIRED)
find_package(PNG REQUIRED)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page.html report/page.css report/page.js)
file(READ report/page.html PAGE)
file(READ report/page.css STYLE)
file(READ report/page.js SCRIPT)
string(CONFIGURE "${PAGE}" PAGE @ONLY)
configure_file(report/template.cpp.in template.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(lightproof ${sources} ${CMAKE_CURRENT_BINARY_DIR}/template.cpp)
target_compile_definitions(lightproof PRIVATE LIGHTPROOF_VERSION="${PROJECT_VERSION}")
target_link_libraries(lightproof PRIVATE lightproof::proofs CLI11::CLI11 PNG::PNG fmt::fmt nlohmann_json::nlohmann_json)

# Nothing here is hot, and CLI11 and the JSON library are slow to optimise.
target_compile_options(lightproof PRIVATE $<$<CONFIG:Release>:-O1>)

find_package(CLI11 REQUIRED)
find_package(PNG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(lightproof ${sources})
target_compile_definitions(lightproof PRIVATE LIGHTPROOF_VERSION="${PROJECT_VERSION}")
target_link_libraries(lightproof PRIVATE
  lightproof::teaching lightproof::web CLI11::CLI11 PNG::PNG fmt::fmt nlohmann_json::nlohmann_json)

# Nothing here is hot, and CLI11 and the JSON library are slow to optimise.
target_compile_options(lightproof PRIVATE $<$<CONFIG:Release>:-O1> $<$<BOOL:${LIGHTPROOF_SANITIZE}>:-O0>)

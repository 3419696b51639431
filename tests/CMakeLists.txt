find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(lightproof-tests ${sources})
target_link_libraries(lightproof-tests PRIVATE
  lightproof::proofs lightproof::teaching fmt::fmt nlohmann_json::nlohmann_json GTest::gmock GTest::gtest_main)
target_compile_definitions(lightproof-tests PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}" SANITIZED=$<BOOL:${LIGHTPROOF_SANITIZE}>)
target_compile_options(lightproof-tests PRIVATE $<IF:$<BOOL:${LIGHTPROOF_SANITIZE}>,-O0,-O1>)
add_dependencies(lightproof-tests lightproof lightproof-check)
# GoogleTest's headers cost more than the tests do.
set_target_properties(lightproof-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 24)

# Compiled with everything else, so that the linters see them too.
add_library(lightproof-unlinked OBJECT fuzz/target.cpp ../examples/consumer/main.cpp)
target_link_libraries(lightproof-unlinked PRIVATE lightproof::proofs lightproof::teaching)
target_compile_options(lightproof-unlinked PRIVATE -O0)

# For scripts/fuzz.sh.
add_executable(lightproof-fuzz EXCLUDE_FROM_ALL fuzz/target.cpp)
set_target_properties(lightproof-fuzz PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(lightproof-fuzz PRIVATE lightproof::teaching lightproof::certificates -fsanitize=fuzzer)

include(GoogleTest)
gtest_discover_tests(lightproof-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

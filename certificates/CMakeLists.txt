file(GLOB sources CONFIGURE_DEPENDS *.cpp)
lightproof_library(certificates ${sources})
target_link_libraries(lightproof_certificates PUBLIC lightproof::model)

# No include path and no library of ours: the checker can share nothing with the prover.
add_executable(lightproof-check checker/main.cpp)
target_compile_definitions(lightproof-check PRIVATE LIGHTPROOF_VERSION="${PROJECT_VERSION}")
target_link_libraries(lightproof-check PRIVATE Threads::Threads)

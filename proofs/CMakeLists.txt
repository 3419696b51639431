file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
lightproof_library(proofs ${sources})
target_include_directories(lightproof_proofs SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
target_link_libraries(lightproof_proofs PUBLIC lightproof::certificates lightproof::smt)

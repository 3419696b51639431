file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
lightproof_library(smt ${sources})
target_link_libraries(lightproof_smt PUBLIC lightproof::model PRIVATE PkgConfig::Z3)

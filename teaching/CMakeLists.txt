file(GLOB sources CONFIGURE_DEPENDS *.cpp)
lightproof_library(teaching ${sources})
target_link_libraries(lightproof_teaching PUBLIC lightproof::search)

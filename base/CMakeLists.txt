file(GLOB sources CONFIGURE_DEPENDS *.cpp)
lightproof_library(base ${sources})
target_include_directories(lightproof_base SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(lightproof_base PRIVATE Threads::Threads)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS viewer/page.html viewer/page.css viewer/page.js)
file(READ viewer/page.html PAGE)
file(READ viewer/page.css STYLE)
file(READ viewer/page.js SCRIPT)
string(CONFIGURE "${PAGE}" PAGE @ONLY)
configure_file(template.cpp.in template.cpp @ONLY)

lightproof_library(web report.cpp ${CMAKE_CURRENT_BINARY_DIR}/template.cpp)
target_link_libraries(lightproof_web PUBLIC lightproof::proofs)

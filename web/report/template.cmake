# Puts the bundled script and style, from the working folder, into the page, and the page into C++.
file(READ main.js SCRIPT)
file(READ main.css STYLE)
file(READ ${CMAKE_CURRENT_LIST_DIR}/page.html PAGE)
string(CONFIGURE "${PAGE}" PAGE @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/template.cpp.in template.cpp @ONLY)
file(TOUCH template.cpp)

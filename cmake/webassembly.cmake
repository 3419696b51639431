# The workbench's build: the search and the marking, with no Z3, NTL or threads.

# The headers are Debian's. They are linked into a folder of their own, as /usr/include also holds the wrong C library.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/version.hpp fmt/format.h hwy/highway.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_PARENT ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_PARENT}/${library} ${headers}/${library} SYMBOLIC)
endforeach()
find_path(UTFCPP_INCLUDE_DIR utf8.h PATHS /usr/include /usr/local/include PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(HIGHWAY_INCLUDE_DIR ${headers})
include_directories(SYSTEM ${headers})
foreach(library Boost::headers fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions)

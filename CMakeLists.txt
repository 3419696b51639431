cmake_minimum_required(VERSION 3.25)
project(lightproof VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Proves how short a Lightbot program can be")

option(LIGHTPROOF_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LIGHTPROOF_WERROR "Treat warnings as errors" OFF)
option(LIGHTPROOF_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${LIGHTPROOF_WERROR}>:-Werror>)
# GCC 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(LIGHTPROOF_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/dependencies.cmake)
include(cmake/library.cmake)

add_subdirectory(model)
add_subdirectory(smt)
add_subdirectory(certificates)
add_subdirectory(proofs)
add_subdirectory(cli)

cmake_minimum_required(VERSION 4.4)
project(consumer CXX)

if(LIGHTPROOF_GIT)
  include(FetchContent)
  FetchContent_Declare(lightproof GIT_REPOSITORY ${LIGHTPROOF_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(lightproof)
else()
  find_package(lightproof REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE lightproof::proofs)

# The search links neither Z3 nor NTL and touches no file, so that it can run wherever C++ compiles.
file(GLOB_RECURSE search CONFIGURE_DEPENDS lower_bound/*.cpp upper_bound/*.cpp)
file(GLOB certifying CONFIGURE_DEPENDS lower_bound/certify.cpp lower_bound/certifying/*.cpp)
list(REMOVE_ITEM search ${certifying})
lightproof_library(search ${search})
set_source_files_properties(lower_bound/kernels/vector_kernels.cpp lower_bound/kernels/ring_kernel.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(LIGHTPROOF_SANITIZE)
  # Highway then forces no inlining, which with the sanitizers' checks takes many minutes to compile.
  set_source_files_properties(lower_bound/kernels/ring_kernel.cpp PROPERTIES COMPILE_OPTIONS -U__OPTIMIZE__)
endif()
# GCC takes a copy of a Boost small_vector that has outgrown its own storage for a read past that storage.
target_compile_options(lightproof_search PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)
target_include_directories(lightproof_search SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
target_link_libraries(lightproof_search PUBLIC lightproof::model)
if(EMSCRIPTEN)
  return()
endif()

file(GLOB others CONFIGURE_DEPENDS design/*.cpp lights_out/*.cpp periods/*.cpp)
lightproof_library(proofs ${certifying} ${others})
target_link_libraries(lightproof_proofs PUBLIC lightproof::search lightproof::certificates lightproof::smt PRIVATE NTL::NTL)

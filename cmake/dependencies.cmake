# What the libraries link. The installed package reads this file too.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET GLOBAL z3)

# Linked statically, because loading NTL would add a fifth to the time of a small search.
if(NOT TARGET NTL::NTL)
  find_library(NTL_LIBRARY NAMES libntl.a ntl REQUIRED)
  find_library(GF2X_LIBRARY gf2x REQUIRED)
  find_library(GMP_LIBRARY gmp REQUIRED)
  add_library(NTL::NTL INTERFACE IMPORTED GLOBAL)
  target_link_libraries(NTL::NTL INTERFACE ${NTL_LIBRARY} ${GF2X_LIBRARY} ${GMP_LIBRARY} Threads::Threads)
endif()

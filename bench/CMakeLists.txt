# Built by the benchmark scripts.
add_executable(plain-chase EXCLUDE_FROM_ALL plain_chase.cpp)
add_executable(yardstick EXCLUDE_FROM_ALL baseline/yardstick.cpp)
add_executable(repeats-baseline EXCLUDE_FROM_ALL baseline/repeats.cpp)
add_executable(all-positions EXCLUDE_FROM_ALL all_positions.cpp)
target_link_libraries(all-positions PRIVATE lightproof::proofs)

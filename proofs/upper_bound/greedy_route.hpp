#pragma once

#include <optional>

#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

// A winner that goes to the nearest dark light each time, if that fits the slots. The caller must rule out an obstacle.
// With elevators the robot may get stuck on the way, and there is then none.
std::optional<Program> greedy_winner(const SearchSpace& space);

}  // namespace lightproof

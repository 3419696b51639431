// The lightest pattern in the coset of solutions.
//
// A small kernel is scored whole. Otherwise the cells are split into four classes by the parity of row and column. Each
// class sees about half of the kernel's dimensions, and any two see nearly all. So each class is scored on its own, and
// the high scores are then paired.
#pragma once

#include <optional>

#include "model/lights_board.hpp"
#include "proofs/lights_out/progress.hpp"

namespace lightproof::lights_out {

struct Fewest {
  Bits pattern;
  bool minimal = false;
  std::optional<std::int64_t> at_least;  // if it is not minimal, the clicks that every solution is proved to have
  std::optional<int> tail_from;          // with four classes: the lowest score that the proof needs listed
};

// Attempts a proof only if its estimated cost is within `most_cost`, and otherwise just improves the solution.
Fewest fewest_clicks(const LightsBoard& board, const Bits& solution, std::vector<Bits> kernel, double most_cost,
                     const Effort& effort);

}  // namespace lightproof::lights_out

// Finds the seeds that leave no residue.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "model/lights_board.hpp"

namespace lightproof::lights_out {

struct Seeds {
  std::optional<Bits> solution;
  size_t nullity = 0;

  // The seeds of a basis of the patterns that change no light. Made on request, as all of them may not fit in memory.
  std::function<Bits(size_t index)> kernel;
};

// By polynomial arithmetic on a plain rectangle, and by elimination otherwise.
Seeds solve_seeds(const LightsBoard& board);
Seeds solve_seeds_by_elimination(const LightsBoard& board);

// For an unsolvable board: the seed of a set of cells that every click meets evenly and the lights oddly.
Bits parity_witness(const LightsBoard& board, const Seeds& seeds);

std::string power_of_two(size_t exponent);  // in decimal

}  // namespace lightproof::lights_out

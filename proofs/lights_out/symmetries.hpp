// The turns and mirror images that leave a board as it is. Each takes solutions to solutions with as many clicks.
#pragma once

#include <vector>

#include "model/lights_board.hpp"

namespace lightproof::lights_out {

struct Symmetry {
  size_t width = 0;
  size_t height = 0;
  bool mirrors_across = false;
  bool mirrors_down = false;
  bool transposes = false;

  // The cell of a pattern that this cell of its image shows.
  size_t source(size_t cell) const;
  // The same for classes of cells, which are numbered by the parities of column and row as the cells of a 2x2 board.
  size_t source_class(size_t number) const;
  Bits image(const Bits& pattern) const;
};

// The first changes nothing. Under a click matrix it is the only one.
std::vector<Symmetry> symmetries_of(const LightsBoard& board);

}  // namespace lightproof::lights_out

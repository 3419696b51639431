// Lemma 5 of docs/lights-out.md: crosses look the same turned or mirrored, so a map of the board that keeps its lights
// takes solutions to solutions with as many clicks. Those maps are a group.
#pragma once

#include "classes.hpp"

namespace checker::lights_out {

struct Symmetry {
  size_t width = 0;
  size_t height = 0;
  int kind = 0;  // its bits mirror across, mirror down and transpose

  // The cell of a pattern that this cell of its image shows.
  size_t source(size_t cell) const {
    const size_t x = (kind & 1) != 0 ? width - 1 - cell % width : cell % width;
    const size_t y = (kind & 2) != 0 ? height - 1 - cell / width : cell / width;
    return (kind & 4) != 0 ? x * width + y : y * width + x;
  }

  std::vector<size_t> sources(std::vector<size_t> cells) const {
    for (size_t& cell : cells) cell = source(cell);
    return cells;
  }

  // The parities of column and row make a board of 2x2 classes. Mirroring an odd side keeps them.
  size_t source_class(size_t number) const {
    return Symmetry{2, 2, kind & ~static_cast<int>(width % 2 + height % 2 * 2)}.source(number);
  }
};

// The first changes nothing.
inline std::vector<Symmetry> symmetries_of(const Board& board) {
  const auto lit = [&](size_t cell) {
    return get(board.lights[cell / board.width % board.lights.size()], cell % board.width);
  };
  std::vector<Symmetry> symmetries;
  for (int kind = 0; kind < (!board.matrix.empty() ? 1 : board.width == board.height ? 8 : 4); ++kind) {
    const Symmetry one = {board.width, board.height, kind};
    size_t cell = 0;
    while (cell < board.cells() && lit(cell) == lit(one.source(cell))) ++cell;
    if (cell == board.cells()) symmetries.push_back(one);
  }
  return symmetries;
}

// Takes a choice of `from` to its image's choice of `to`, plus the solution's clicks on those pivots.
inline Affine image_on(const Class& to, const Class& from, const Symmetry& symmetry, const Bits& solution) {
  const std::vector<size_t> cells = symmetry.sources(to.pivots);
  return {from, solution, [&](const Bits& pattern) { return clicks_on(cells, pattern); }};
}

}  // namespace checker::lights_out

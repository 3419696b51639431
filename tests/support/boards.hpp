#pragma once

#include <random>

#include "model/lights_board.hpp"

namespace lightproof::tests {

// The lights that are left, click by click and with no chase.
inline Bits after_clicks(const LightsBoard& board, const Bits& clicks) {
  Bits lights = board.lights();
  for (int cell = 0; cell < board.cells(); ++cell) {
    for (const int toggled : clicks[cell] ? board.toggled_by(cell) : std::vector<int>{}) lights.flip(toggled);
  }
  return lights;
}

enum class BoardKind { plane, torus, matrix };

inline LightsBoard random_board(std::mt19937& random, int width, int height, BoardKind kind, bool solvable) {
  LightsBoard board = {width, height, kind == BoardKind::torus, std::vector(height, Bits(width))};
  const auto random_cells = [&] {
    Bits cells(board.cells());
    for (size_t cell = 0; cell < cells.size(); ++cell) cells.flip(cell, random() % 2 == 0);
    return cells;
  };
  while (kind == BoardKind::matrix && std::ssize(board.matrix) < board.cells()) board.matrix.push_back(random_cells());
  const Bits lights = solvable ? after_clicks(board, random_cells()) : random_cells();
  for (int y = 0; y < height; ++y) board.rows[y] = lights.slice(static_cast<size_t>(y) * width, width);
  return board;
}

}  // namespace lightproof::tests

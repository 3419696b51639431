#pragma once

#include <random>
#include <set>

#include "model/lights_board.hpp"
#include "proofs/lights_out/symmetries.hpp"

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

// Solvable, and the same under so many random turns or mirrors.
inline LightsBoard symmetric_board(std::mt19937& random, int side, BoardKind kind, int mirrors) {
  LightsBoard board = {side, side, kind == BoardKind::torus};
  const std::vector<lights_out::Symmetry> all = lights_out::symmetries_of(board);
  std::vector<lights_out::Symmetry> chosen;
  while (std::ssize(chosen) < mirrors) chosen.push_back(all[1 + random() % (all.size() - 1)]);
  Bits clicks(board.cells());
  for (size_t cell = 0; cell < clicks.size(); ++cell) clicks.flip(cell, random() % 2 == 0);
  std::set<Bits> images = {clicks};
  for (int round = 0; round < 4; ++round) {
    for (const Bits& known : std::set(images)) {
      for (const lights_out::Symmetry& one : chosen) images.insert(one.image(known));
    }
  }
  Bits sum(board.cells());
  for (const Bits& image : images) sum ^= image;
  board.rows.assign(side, Bits(side));
  const Bits lights = after_clicks(board, sum);
  for (int y = 0; y < side; ++y) board.rows[y] = lights.slice(static_cast<size_t>(y) * side, side);
  return board;
}

}  // namespace lightproof::tests

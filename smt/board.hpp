// Where F and J lead, stated apart from the simulator's and the checker's rules.
#pragma once

#include <array>
#include <vector>

#include "model/verdict.hpp"

namespace lightproof::smt {

inline constexpr int kMoves = 2;  // F, J

// For a level without elevators. The tiles are those that moves connect to the start, nearest first.
struct Board {
  explicit Board(const Level& level);

  int size() const { return static_cast<int>(leads_to.size()); }

  std::vector<std::array<std::array<int, 4>, kMoves>> leads_to;  // by tile, move and facing
  std::vector<int> lights;                                       // their tiles; -1 for one that is cut off
  std::array<bool, kMoves> ever_moves{};
};

// Why no sequence of blocks, however long, lights the level, if none does.
Obstacle obstacle_on(const Level& level, const Board& board);

}  // namespace lightproof::smt

// The simulator's moves on one map, looked up instead of worked out.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/level.hpp"

namespace lightproof {

// A pose is numbered 4 * tile + facing. An action that the level does not offer leaves it alone.
//
// With elevators it has every move that may ever pass: from one at any of its heights, and onto one at its first
// height or, if it is `ridden` (by tile), at any.
class MoveTable {
 public:
  explicit MoveTable(const Level& level, std::vector<bool> ridden = {});
  void update_around(const Level& level, int tile);  // after that tile has changed

  static int number(const Level& level, Pose pose) { return 4 * level.index(pose.x, pose.y) + pose.facing; }
  int next(int pose, Block action) const { return next_[pose][number_of(action)]; }
  int size() const { return static_cast<int>(next_.size()); }
  int tiles() const { return size() / 4; }

 private:
  void update(const Level& level, int x, int y);

  std::vector<bool> ridden_;
  std::vector<std::array<std::uint16_t, kActions.size()>> next_;
};

}  // namespace lightproof

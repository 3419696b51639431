#include "model/move_table.hpp"

#include "model/simulator.hpp"

namespace lightproof {

MoveTable::MoveTable(const Level& level) : next_(4 * level.tiles.size()) {
  for (int tile = 0; tile < tiles(); ++tile) update(level, tile % level.width, tile / level.width);
}

void MoveTable::update(const Level& level, int x, int y) {
  for (int facing = 0; facing < 4; ++facing) {
    const Pose from = {x, y, facing};
    for (const Block action : kActions) {
      const bool acts = level.rules.offers(action) && !level.tile(x, y).hole();
      next_[number(level, from)][number_of(action)] = number(level, acts ? pose_after(level, from, action) : from);
    }
  }
}

void MoveTable::update_around(const Level& level, int tile) {
  for (const auto& [right, down] :
       {std::pair(0, 0), std::pair(1, 0), std::pair(-1, 0), std::pair(0, 1), std::pair(0, -1)}) {
    const int x = tile % level.width + right;
    const int y = tile / level.width + down;
    if (level.holds(x, y)) update(level, x, y);
  }
}

}  // namespace lightproof

#include "model/move_table.hpp"

#include "model/heights.hpp"
#include "model/simulator.hpp"

namespace lightproof {
namespace {

bool may_pass(Block move, Tile from, Tile to, bool ridden, JumpDown rule) {
  if (to.hole()) return false;
  if (!from.elevator && !ridden) return passes(move, to.height - from.height, rule);
  for (const int here : lift_heights(from.height)) {
    for (const int there : lift_heights(to.height)) {
      if (passes(move, (ridden ? there : to.height) - (from.elevator ? here : from.height), rule)) return true;
    }
  }
  return false;
}

}  // namespace

MoveTable::MoveTable(const Level& level, std::vector<bool> ridden)
    : ridden_(std::move(ridden)), next_(4 * level.tiles.size()) {
  ridden_.resize(level.tiles.size());
  for (int tile = 0; tile < tiles(); ++tile) update(level, tile % level.width, tile / level.width);
}

void MoveTable::update(const Level& level, int x, int y) {
  const Tile here = level.tile(x, y);
  for (int facing = 0; facing < 4; ++facing) {
    const Pose from = {x, y, facing};
    const Pose ahead = pose_ahead(from);
    const Tile there = level.tile(ahead.x, ahead.y);
    const bool ridden = there.elevator && ridden_[level.index(ahead.x, ahead.y)];
    for (const Block action : kActions) {
      Pose to = from;
      if (level.rules.commands.contains(action) && !here.hole()) {
        if (is_turn(action)) to.facing = turned_facing(facing, action);
        if (is_move(action) && may_pass(action, here, there, ridden, level.rules.jump_down)) to = ahead;
      }
      next_[number(level, from)][number_of(action)] = number(level, to);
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

#include "smt/direct/world.hpp"

namespace lightproof::smt {

World::World(Cnf& cnf, const Level& level)
    : cnf_(cnf), level_(level), tile_(level.tiles.size(), kFalse), facing_(4, kFalse), heights_(level.tiles.size()) {
  tile_[level.index(level.start.x, level.start.y)] = facing_[level.start.facing] = kTrue;
  for (int tile = 0; tile < std::ssize(level.tiles); ++tile) {
    const Tile& one = level.tiles[tile];
    if (one.light) lit_[tile] = kFalse;
    if (!one.hole()) heights_[tile][one.height] = kTrue;
    for (int height = one.height % 2; one.elevator && height < 6; height += 2) heights_[tile].emplace(height, kFalse);
  }
}

Literal World::passes(int from, int to, Literal forward, Literal jump) const {
  std::vector<Literal> ways;
  for (const auto& [here, is_here] : heights_[from]) {
    for (const auto& [there, is_there] : heights_[to]) {
      const bool too_far_down = level_.rules.jump_down == JumpDown::one && there < here - 1;
      if (there > here + 1 || too_far_down) continue;
      ways.push_back(cnf_.both(there == here ? forward : jump, cnf_.both(is_here, is_there)));
    }
  }
  return cnf_.any(ways);
}

void World::move(Literal forward, Literal jump) {
  std::vector<std::vector<Literal>> arrivals(tile_.size());
  for (int from = 0; from < std::ssize(tile_); ++from) {
    if (tile_[from] == kFalse) continue;
    std::vector<Literal> leaves;
    for (int facing = 0; facing < 4; ++facing) {
      const int x = from % level_.width + (facing == 1 ? 1 : facing == 3 ? -1 : 0);
      const int y = from / level_.width + (facing == 2 ? 1 : facing == 0 ? -1 : 0);
      if (!level_.holds(x, y)) continue;
      leaves.push_back(
          passes(from, level_.index(x, y), cnf_.both(forward, facing_[facing]), cnf_.both(jump, facing_[facing])));
      arrivals[level_.index(x, y)].push_back(cnf_.both(tile_[from], leaves.back()));
    }
    arrivals[from].push_back(cnf_.both(tile_[from], -cnf_.any(leaves)));
  }
  for (size_t tile = 0; tile < tile_.size(); ++tile) tile_[tile] = cnf_.any(arrivals[tile]);
}

void World::turn(Literal left, Literal right) {
  const OneOf before = facing_;
  for (int facing = 0; facing < 4; ++facing) {
    facing_[facing] =
        cnf_.choose(left, before[(facing + 1) % 4], cnf_.choose(right, before[(facing + 3) % 4], before[facing]));
  }
}

void World::press(Literal presses) {
  for (auto& [tile, lit] : lit_) {
    const Literal hit = cnf_.both(presses, tile_[tile]);
    lit = level_.rules.sticky() ? cnf_.any({lit, hit}) : cnf_.differ(lit, hit);
  }
  for (size_t tile = 0; tile < tile_.size(); ++tile) {
    if (!level_.tiles[tile].elevator) continue;
    const Literal hit = cnf_.both(presses, tile_[tile]);
    std::map<int, std::vector<Literal>> ways;
    for (const auto& [height, has_it] : heights_[tile]) {
      ways[height].push_back(cnf_.both(has_it, -hit));
      ways[(height + 2) % 6].push_back(cnf_.both(has_it, hit));
    }
    for (auto& [height, has_it] : heights_[tile]) has_it = cnf_.any(ways[height]);
  }
}

void World::step(const Doing& doing) {
  const auto does = [&](Block block) { return doing[number_of(block)]; };
  press(does(Block::press));
  move(does(Block::forward), does(Block::jump));
  turn(does(Block::left), does(Block::right));
}

Literal World::won() const {
  std::vector<Literal> dark;
  dark.reserve(lit_.size());
  for (const auto& [tile, lit] : lit_) dark.push_back(-lit);
  return -cnf_.any(dark);
}

void World::append_state(std::vector<Literal>& state) const {
  state.insert(state.end(), tile_.begin(), tile_.end());
  state.insert(state.end(), facing_.begin(), facing_.end());
  for (const auto& [tile, lit] : lit_) state.push_back(lit);
  for (size_t tile = 0; tile < tile_.size(); ++tile) {
    if (!level_.tiles[tile].elevator) continue;
    for (const auto& [height, has_it] : heights_[tile]) state.push_back(has_it);
  }
}

}  // namespace lightproof::smt

#include "smt/board.hpp"

namespace lightproof::smt {
namespace {

// The tiles that a run from `from` can stand on.
std::vector<bool> tiles_after(const Level& level, const Board& board, int from) {
  const bool turns = level.rules.offers(Block::left) || level.rules.offers(Block::right);
  std::vector<bool> reached(board.size());
  reached[from] = true;
  for (std::vector<int> open = {from}; !open.empty();) {
    const int tile = open.back();
    open.pop_back();
    for (int way = 0; way < 4 * kMoves; ++way) {
      const int to = board.leads_to[tile][way / 4][way % 4];
      if (reached[to] || (!turns && way % 4 != level.start.facing)) continue;
      reached[to] = true;
      open.push_back(to);
    }
  }
  return reached;
}

}  // namespace

Obstacle obstacle_on(const Level& level, const Board& board) {
  if (!level.rules.offers(Block::press)) return Obstacle::no_press;
  const std::vector<bool> at_all = tiles_after(level, board, 0);
  std::vector<std::vector<bool>> after;
  for (const int light : board.lights) {
    if (light < 0 || !at_all[light]) return Obstacle::unreachable_light;
    after.push_back(tiles_after(level, board, light));
    // One run stands on all lights exactly if, of any two, one leads to the other.
    for (size_t earlier = 0; earlier < after.size(); ++earlier) {
      if (!after[earlier][light] && !after.back()[board.lights[earlier]]) return Obstacle::exclusive_lights;
    }
  }
  return Obstacle::none;
}

Board::Board(const Level& level) {
  std::vector<int> number(level.tiles.size(), -1);
  std::vector<std::array<int, 2>> places = {{level.start.x, level.start.y}};
  number[level.index(level.start.x, level.start.y)] = 0;
  for (int tile = 0; tile < std::ssize(places); ++tile) {
    const auto [x, y] = places[tile];
    const int here = level.tile(x, y).height;
    const std::array<std::array<int, 2>, 4> around = {{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}}};
    auto& exits = leads_to.emplace_back();
    for (int facing = 0; facing < 4; ++facing) {
      exits[0][facing] = exits[1][facing] = tile;
      const auto [to_x, to_y] = around[facing];
      const Tile there = level.tile(to_x, to_y);
      const int move = there.height == here ? 0 : 1;
      const bool too_far_down = level.rules.jump_down == JumpDown::one && there.height < here - 1;
      if (there.hole() || there.height > here + 1 || too_far_down ||
          !level.rules.offers(move == 0 ? Block::forward : Block::jump))
        continue;
      int& target = number[level.index(to_x, to_y)];
      if (target < 0) {
        target = static_cast<int>(places.size());
        places.push_back(around[facing]);
      }
      exits[move][facing] = target;
      ever_moves[move] = true;
    }
  }
  for (size_t tile = 0; tile < level.tiles.size(); ++tile) {
    if (level.tiles[tile].light) lights.push_back(number[tile]);
  }
}

}  // namespace lightproof::smt

#include "cli/printing/map_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lightproof::cli {

std::string draw_map(const Level& level, const State& state) {
  const size_t digits = std::to_string(std::ranges::max(level.tiles, {}, &Tile::height).height).size();
  std::vector<std::string> rows(level.height);
  for (int y = 0; y < level.height; ++y) {
    for (int x = 0; x < level.width; ++x) {
      const Tile tile = level.tile(x, y);
      const char robot = x == state.pose.x && y == state.pose.y ? "^>v<"[state.pose.facing] : ' ';
      const char light = tile.elevator ? 'e' : !tile.light ? ' ' : state.lit[level.index(x, y)] ? '@' : '*';
      rows[y] += fmt::format(" {}{:>{}}{}", robot, tile.hole() ? "." : std::to_string(height_at(level, state, x, y)),
                             digits, light);
    }
    rows[y].erase(rows[y].find_last_not_of(' ') + 1);
  }
  return fmt::format("{}", fmt::join(rows, "\n"));
}

}  // namespace lightproof::cli

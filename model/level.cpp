#include "model/level.hpp"

#include <algorithm>

namespace lightproof {

int Level::light_count() const { return static_cast<int>(std::ranges::count_if(tiles, &Tile::light)); }

bool Level::has_elevators() const { return std::ranges::any_of(tiles, &Tile::elevator); }

std::string requirements_text(const std::vector<Requirement>& required, std::string_view separator) {
  std::string text;
  for (const Requirement one : required)
    text.append(text.empty() ? "" : separator) += kRequirementNames[static_cast<size_t>(one)];
  return text;
}

Level puzzle_of(const Level& level) {
  Level puzzle = {"", level.width, level.height, level.tiles, level.start, level.rules};
  puzzle.rules.commands = BlockSet(level.rules.offered());
  return puzzle;
}

}  // namespace lightproof

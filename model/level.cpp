#include "model/level.hpp"

#include <algorithm>

namespace lightproof {

int Level::light_count() const { return static_cast<int>(std::ranges::count_if(tiles, &Tile::light)); }

Level puzzle_of(const Level& level) { return {"", level.width, level.height, level.tiles, level.start, level.rules}; }

}  // namespace lightproof

#include "model/level.hpp"

#include <algorithm>

namespace lightproof {

int Level::light_count() const { return static_cast<int>(std::ranges::count_if(tiles, &Tile::light)); }

int Level::room(int routine) const {
  if (routine > 2) return !slots && offers('1') && offers('2') ? kLargestNumber : 0;
  if (routine > 0 && !offers(static_cast<char>('0' + routine))) return 0;
  return slots ? (*slots)[routine] : kLargestNumber;
}

Level puzzle_of(Level level) {
  level.name.clear();
  level.solution.reset();
  level.par.reset();
  return level;
}

}  // namespace lightproof

#include "model/lights_board.hpp"

#include <utility>

namespace lightproof {

std::vector<int> LightsBoard::toggled_by(int cell) const {
  std::vector<int> toggled;
  if (!matrix.empty()) {
    for (int other = 0; other < cells(); ++other) {
      if (matrix[cell][other]) toggled.push_back(other);
    }
    return toggled;
  }
  for (const auto& [right, down] :
       {std::pair(0, 0), std::pair(1, 0), std::pair(-1, 0), std::pair(0, 1), std::pair(0, -1)}) {
    const int x = wraps_across() ? (cell % width + right + width) % width : cell % width + right;
    const int y = wraps_down() ? (cell / width + down + height) % height : cell / width + down;
    if (x >= 0 && x < width && y >= 0 && y < height) toggled.push_back(y * width + x);
  }
  return toggled;
}

Bits LightsBoard::lights() const {
  Bits all(cells(), rows.empty());
  for (size_t y = 0; y < rows.size(); ++y) all.paste(y * width, rows[y]);
  return all;
}

std::vector<std::string> LightsBoard::rows_of(const Bits& pattern) const {
  std::vector<std::string> texts;
  for (size_t at = 0; at < pattern.size(); at += width) texts.push_back(pattern.slice(at, width).text());
  return texts;
}

}  // namespace lightproof

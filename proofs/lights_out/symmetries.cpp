#include "proofs/lights_out/symmetries.hpp"

namespace lightproof::lights_out {

size_t Symmetry::source(size_t cell) const {
  const size_t x = mirrors_across ? width - 1 - cell % width : cell % width;
  const size_t y = mirrors_down ? height - 1 - cell / width : cell / width;
  return transposes ? x * width + y : y * width + x;
}

size_t Symmetry::source_class(size_t number) const {
  return Symmetry{2, 2, mirrors_across && width % 2 == 0, mirrors_down && height % 2 == 0, transposes}.source(number);
}

Bits Symmetry::image(const Bits& pattern) const {
  Bits moved(pattern.size());
  for (size_t cell = 0; cell < moved.size(); ++cell) moved.flip(cell, pattern[source(cell)]);
  return moved;
}

std::vector<Symmetry> symmetries_of(const LightsBoard& board) {
  const auto width = static_cast<size_t>(board.width);
  const auto height = static_cast<size_t>(board.height);
  const int candidates = !board.matrix.empty() ? 1 : width == height ? 8 : 4;
  const Bits lights = board.lights();
  std::vector<Symmetry> symmetries;
  for (int number = 0; number < candidates; ++number) {
    const Symmetry one = {width, height, (number & 1) != 0, (number & 2) != 0, (number & 4) != 0};
    if (board.rows.empty() || one.image(lights) == lights) symmetries.push_back(one);
  }
  return symmetries;
}

}  // namespace lightproof::lights_out

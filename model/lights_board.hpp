// A Lights Out board. Cell y * width + x is in column x and row y, from the top left.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/bits.hpp"

namespace lightproof {

inline constexpr int kLargestBoardSide = 200'000;
inline constexpr int kLargestTorusSide = 2048;
inline constexpr int kMostFlipCells = 4096;

struct LightsBoard {
  int width = 0;
  int height = 0;
  bool torus = false;
  std::vector<Bits> rows;    // the lights that are on; empty if all are
  std::vector<Bits> matrix;  // by cell, what its click toggles; empty for the usual cross

  std::int64_t cells() const { return std::int64_t{width} * height; }
  bool lit(int cell) const { return rows.empty() || rows[cell / width][cell % width]; }

  // A click toggles each neighbour once, so a side of one or two cells gains nothing from wrapping.
  bool wraps_across() const { return torus && width > 2; }
  bool wraps_down() const { return torus && height > 2; }

  std::vector<int> toggled_by(int cell) const;
  Bits lights() const;  // by cell

  std::string_view kind() const { return !matrix.empty() ? "matrix" : torus ? "torus" : "plane"; }
  std::vector<std::string> rows_of(const Bits& pattern) const;  // of 0 and 1
};

}  // namespace lightproof

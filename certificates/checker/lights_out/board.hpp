// The rules of Lights Out, and lemma 1 of docs/lights-out.md.
#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <functional>

#include "../reader.hpp"

namespace checker::lights_out {

using Word = std::uint64_t;
using Bits = std::vector<Word>;

inline Bits zeros(size_t size) { return Bits((size + 63) / 64); }
inline bool get(const Bits& bits, size_t i) { return (bits[i / 64] >> i % 64 & 1) != 0; }
inline void flip(Bits& bits, size_t i, bool when = true) { bits[i / 64] ^= Word{when} << i % 64; }
inline void add(Bits& sum, const Bits& term) { std::ranges::transform(sum, term, sum.begin(), std::bit_xor()); }

#if defined(__x86_64__) && !defined(__clang__)
#define FOR_EACH_PROCESSOR __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

FOR_EACH_PROCESSOR inline long distance(const Bits& a, const Bits& b) {
  long count = 0;
  for (size_t i = 0; i < a.size(); ++i) count += std::popcount(a[i] ^ b[i]);
  return count;
}

inline Bits read_bits(std::string_view digits, size_t size) {
  require(digits.size() == size && digits.find_first_not_of("01") == std::string_view::npos,
          "expected " + std::to_string(size) + " digits 0 and 1");
  Bits bits = zeros(size);
  for (size_t i = 0; i < size; ++i) flip(bits, i, digits[i] == '1');
  return bits;
}

// A click toggles its cell and each neighbour once, or the cells in its row of `matrix`. All lights must go out.
struct Board {
  size_t width = 0;
  size_t height = 0;
  bool torus = false;
  std::vector<Bits> matrix;
  std::vector<Bits> lights;  // by row; a single row stands for all

  auto operator<=>(const Board&) const = default;

  size_t cells() const { return width * height; }
  size_t seed_rows() const { return !matrix.empty() ? height : torus && height > 2 ? 2 : 1; }
  size_t seed_size() const { return seed_rows() * width; }

  // Adds what a row of clicks does to its own row of lights.
  void toggle_row(Bits& row, const Bits& clicks) const {
    for (size_t i = 0; i < row.size(); ++i) row[i] ^= clicks[i] ^ clicks[i] << 1 ^ clicks[i] >> 1;
    for (size_t i = 1; i < row.size(); ++i) row[i] ^= clicks[i - 1] >> 63;
    for (size_t i = 1; i < row.size(); ++i) row[i - 1] ^= clicks[i] << 63;
    row.back() &= ~Word{0} >> -width % 64;
    flip(row, 0, torus && width > 2 && get(clicks, width - 1));
    flip(row, width - 1, torus && width > 2 && get(clicks, 0));
  }

  // Lemma 1. A solution is fixed by its seed rows, since each later row of clicks must put out the row above it.
  // Returns the lights that are left on, which are as many as the seed's bits.
  Bits chase(const Bits& seed, bool lit, const std::function<void(size_t y, const Bits& clicks)>& visit) const {
    std::vector<Bits> first(seed_rows(), zeros(width));
    for (size_t i = 0; i < seed_size(); ++i) flip(first[i / width], i % width, get(seed, i));
    for (size_t y = 0; y < first.size(); ++y) visit(y, first[y]);
    Bits left = zeros(seed_size());
    const auto leave = [&](size_t at, const Bits& row) {
      for (size_t x = 0; x < width; ++x) flip(left, at * width + x, get(row, x));
    };
    for (size_t cell = 0; cell < matrix.size(); ++cell) {
      if (get(seed, cell)) add(left, matrix[cell]);
      flip(left, cell, lit && get(lights[cell / width % lights.size()], cell % width));
    }
    if (!matrix.empty()) return left;
    Bits above = first.size() == 2 ? first[0] : zeros(width);
    Bits clicks = first.back();
    for (size_t y = first.size() - 1; y < height; ++y) {
      if (y >= first.size()) visit(y, clicks);
      toggle_row(above, clicks);
      if (lit) add(above, lights[y % lights.size()]);
      std::swap(above, clicks);
    }
    leave(0, clicks);
    if (first.size() == 1) return left;
    leave(0, first[0]);  // On a torus the first row of clicks reaches the last row of lights, and the last the first.
    toggle_row(above, first[0]);
    for (const Bits& term : {above, first[1], lit ? lights[0] : zeros(width)}) leave(1, term);
    return left;
  }

  // The clicks by cell, which must leave nothing on.
  Bits pattern(const Bits& seed, bool lit) const {
    Bits all = zeros(cells());
    const Bits left = chase(seed, lit, [&](size_t y, const Bits& clicks) {
      for (size_t x = 0; x < width; ++x) flip(all, y * width + x, get(clicks, x));
    });
    require(left == zeros(seed_size()), "this pattern changes some light");
    return all;
  }
};

}  // namespace checker::lights_out

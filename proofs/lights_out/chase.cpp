#include "proofs/lights_out/chase.hpp"

#include "base/vector_paths.hpp"

namespace lightproof::lights_out {
namespace {

using Word = std::uint64_t;

void add_crosses(const Word* __restrict row, const Word* __restrict lights, Word* __restrict sum, size_t words) {
  const auto cross = [&](size_t i, Word before, Word after) {
    sum[i] ^= lights[i] ^ row[i] ^ row[i] << 1 ^ before >> 63 ^ row[i] >> 1 ^ after << 63;
  };
  cross(0, 0, words > 1 ? row[1] : 0);
  for (size_t i = 1; i + 1 < words; ++i) cross(i, row[i - 1], row[i + 1]);
  if (words > 1) cross(words - 1, row[words - 2], 0);
}

// Adds to `sum` the lights of a row after its own clicks.
void add_row(const LightsBoard& board, const Bits& clicks, const Bits& lights, Bits& sum) {
  on_widest_path([&] { add_crosses(clicks.words.data(), lights.words.data(), sum.words.data(), sum.words.size()); });
  sum.words.back() &= sum.last_mask();
  if (!board.wraps_across()) return;
  sum.flip(0, clicks[board.width - 1]);
  sum.flip(board.width - 1, clicks[0]);
}

Bits apply_matrix(const LightsBoard& board, const Bits& clicks, Lights lights, const RowSink& sink) {
  Bits residue = lights == Lights::as_given ? board.lights() : Bits(clicks.size());
  for (size_t cell = 0; cell < clicks.size(); ++cell) {
    if (clicks[cell]) residue ^= board.matrix[cell];
  }
  for (int y = 0; sink && y < board.height; ++y)
    sink(y, clicks.slice(static_cast<size_t>(y) * board.width, board.width));
  return residue;
}

}  // namespace

size_t seed_size(const LightsBoard& board) {
  return !board.matrix.empty() ? board.cells() : board.wraps_down() ? 2 * board.width : board.width;
}

Bits chase(const LightsBoard& board, const Bits& seed, Lights lights, const RowSink& sink) {
  if (!board.matrix.empty()) return apply_matrix(board, seed, lights, sink);
  const Bits uniform(board.width, lights == Lights::as_given);
  const auto lights_in = [&](int y) -> const Bits& {
    return lights == Lights::as_given && !board.rows.empty() ? board.rows[y] : uniform;
  };
  const bool wraps = board.wraps_down();
  const Bits first = wraps ? seed.slice(0, board.width) : seed;
  const Bits second = wraps ? seed.slice(board.width, board.width) : Bits();
  Bits above = wraps ? first : Bits(board.width);
  Bits row = wraps ? second : first;
  if (wraps && sink) sink(0, first);
  for (int y = wraps ? 1 : 0; y < board.height; ++y) {
    if (sink) sink(y, row);
    add_row(board, row, lights_in(y), above);
    std::swap(row, above);
  }
  if (!wraps) return row;
  row ^= first;
  above ^= second;
  add_row(board, first, lights_in(0), above);
  Bits residue(seed.size());
  residue.paste(0, row);
  residue.paste(board.width, above);
  return residue;
}

Bits pattern_of(const LightsBoard& board, const Bits& seed, Lights lights) {
  Bits pattern(board.cells());
  chase(board, seed, lights,
        [&](int y, const Bits& clicks) { pattern.paste(static_cast<size_t>(y) * board.width, clicks); });
  return pattern;
}

}  // namespace lightproof::lights_out

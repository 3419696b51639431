// Lemmas 2 and 3 of docs/lights-out.md: the patterns that change no light.
#pragma once

#include <numeric>

#include "board.hpp"

namespace checker::lights_out {

// Lemma 2. No click changes the parity of the lit cells in the witness, and it is odd. Crosses are symmetric, so there
// a set that every click meets evenly is a pattern that changes no light.
inline void witness_is_odd(Board board, const Bits& seed) {
  const std::vector<Bits> clicks = board.matrix;
  for (size_t i = 0; i < clicks.size(); ++i) {
    for (size_t j = 0; j < clicks.size(); ++j) flip(board.matrix[i], j, get(clicks[i], j) != get(clicks[j], i));
  }
  Word parity = 0;
  const Bits left = board.chase(seed, false, [&](size_t y, const Bits& row) {
    for (size_t i = 0; i < row.size(); ++i) parity ^= row[i] & board.lights[y % board.lights.size()][i];
  });
  require(left == zeros(board.seed_size()), "some click meets the witness an odd number of times");
  require(std::popcount(parity) % 2 == 1, "the witness holds an even number of lights");
}

// Gaussian elimination on `cells`. Afterwards vector i alone has the i-th cell returned, and later vectors have none.
inline std::vector<size_t> eliminate(std::vector<Bits>& vectors, const std::vector<size_t>& cells) {
  std::vector<size_t> pivots;
  for (const size_t cell : cells) {
    const auto rest = vectors.begin() + std::ssize(pivots);
    const auto found = std::find_if(rest, vectors.end(), [&](const Bits& vector) { return get(vector, cell); });
    if (found == vectors.end()) continue;
    std::iter_swap(found, rest);
    for (Bits& other : vectors) {
      if (&other != &*rest && get(other, cell)) add(other, *rest);
    }
    pivots.push_back(cell);
  }
  return pivots;
}

inline std::vector<size_t> first_numbers(size_t count) {
  std::vector<size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

// The dimension of the patterns that change no light: the unknowns that the chase's rank leaves over. It is the same
// for the board on its side, which may have fewer unknowns.
inline size_t nullity_of(Board board) {
  if (board.matrix.empty() && Board{board.height, board.width, board.torus}.seed_size() < board.seed_size()) {
    std::swap(board.width, board.height);
  }
  within_limit(board.seed_size() <= 8192, "the fewest clicks are checked only up to 8192 unknowns");
  std::vector<Bits> residues;
  for (size_t i = 0; i < board.seed_size(); ++i) {
    Bits seed = zeros(board.seed_size());
    flip(seed, i);
    residues.push_back(board.chase(seed, false, [](size_t, const Bits&) {}));
  }
  return board.seed_size() - eliminate(residues, first_numbers(board.seed_size())).size();
}

// Lemma 3. The listed patterns change no light, are independent, and are as many as the nullity.
inline std::vector<Bits> kernel_is_complete(Reader& reader, const Board& board) {
  const size_t count = number(reader.match("kernel _")[0], 0, kLargestNumber);
  within_limit(count <= 104 && (count == 0 || board.cells() <= 1 << 24),
               "a kernel is checked only up to 104 patterns of 2^24 cells");
  std::vector<Bits> kernel;
  while (kernel.size() < count)
    kernel.push_back(board.pattern(read_bits(reader.match("_")[0], board.seed_size()), false));
  require(eliminate(kernel, first_numbers(board.seed_size())).size() == count,
          "the kernel's patterns are not independent");
  require(nullity_of(board) == count, "the kernel is not complete");
  return kernel;
}

}  // namespace checker::lights_out

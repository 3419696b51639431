// Scores the choices of a class a block at a time, by a Walsh-Hadamard transform.
//
// Each cell has a signature, with a bit for each basis vector that touches it. The scores of all choices are the
// transform of the table that counts the cells, with their signs, by signature.
#pragma once

#include <functional>

#include "proofs/lights_out/cell_class.hpp"

namespace lightproof::lights_out {

// A block holds the choices that differ only in this many low bits.
inline constexpr int kBlockBits = 17;

struct Scored {
  int score = 0;
  Choice choice = 0;

  bool operator==(const Scored&) const = default;
};

// Appends the block's choices that score at least `least`. A copy has scratch space of its own, for another thread.
using BlockScorer = std::function<void(std::uint64_t block, int least, std::vector<Scored>& found)>;

BlockScorer block_scorer(const CellClass& one, const Bits& solution);

// About the number of vector operations that all blocks take.
double transform_cost(size_t rank, std::int64_t cells);

}  // namespace lightproof::lights_out

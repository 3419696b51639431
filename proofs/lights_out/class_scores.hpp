// Scores every solution on one class of cells, by a Walsh-Hadamard transform.
//
// A solution's score on a class is its cells that are not clicked less those that are. Choose a basis of the kernel in
// which only the first r vectors touch the class. Each cell then has an r-bit signature, and the scores of all 2^r
// choices are the transform of the table that counts the cells, with their signs, by signature.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/bits.hpp"
#include "base/deadline.hpp"

namespace lightproof::lights_out {

// Changes the basis so that its first vectors each have a cell of `cells` that no other has, and the rest have none.
// Returns those cells.
std::vector<size_t> eliminate_on(std::vector<Bits>& basis, const Bits& cells);

struct Scored {
  int score = 0;
  std::uint64_t choice = 0;  // of the first r vectors
};

struct Tail {
  std::vector<Scored> best;  // highest first
  int complete_from = 0;     // every choice with at least this score is listed
};

struct Effort {
  int threads = 1;  // 0 for all cores
  Deadline deadline;
  std::function<void(double fraction)> progress;
};

// About the number of vector operations that best_scores takes.
double transform_cost(size_t rank, std::int64_t cells);

inline constexpr int kAnyScore = -1'000'000'000;

// The best `keep` of the choices that score at least `least`. `basis` holds the r vectors. Throws LimitReached.
Tail best_scores(const Bits& solution, const std::vector<Bits>& basis, const Bits& cells, size_t keep,
                 const Effort& effort, int least = kAnyScore);

Bits with_choice(Bits solution, const std::vector<Bits>& basis, std::uint64_t choice);

}  // namespace lightproof::lights_out

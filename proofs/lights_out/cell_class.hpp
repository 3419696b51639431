// The solutions as one class of cells sees them.
//
// Choose a basis of the kernel in which only r vectors touch the class. A choice is a set of those to add to the given
// solution, and its score is the class's cells that are then not clicked less those that are.
#pragma once

#include <cstdint>
#include <vector>

#include "base/bits.hpp"

namespace lightproof::lights_out {

using Choice = std::uint64_t;

// Changes the basis so that its first vectors each have a cell of `cells` that no other has, and the rest have none.
// Returns those cells. It goes on from the `pivots` of an earlier call.
std::vector<size_t> eliminate_on(std::vector<Bits>& basis, const Bits& cells, std::vector<size_t> pivots = {});

struct CellClass {
  Bits cells;
  std::vector<size_t> pivots;
  std::vector<Bits> seen;    // the basis vectors that touch the class, one for each pivot
  std::vector<Bits> hidden;  // the rest
};

// The highest bits of a choice alone decide the cells of `leading`, which must be in the class.
CellClass class_of(Bits cells, std::vector<Bits> kernel, const Bits& leading = {});

Bits with_choice(Bits solution, const std::vector<Bits>& basis, Choice choice);
Choice bits_at(const Bits& pattern, const std::vector<size_t>& cells);

// The sum of the chosen words.
inline std::uint64_t chosen_sum(const std::vector<std::uint64_t>& words, Choice choice) {
  std::uint64_t sum = 0;
  for (; choice != 0; choice &= choice - 1) sum ^= words[std::countr_zero(choice)];
  return sum;
}

inline std::int64_t score_of(const Bits& pattern) {
  return static_cast<std::int64_t>(pattern.size()) - 2 * pattern.count();
}

// Scores one choice at a time, on the class's cells packed together.
class ChoiceScorer {
 public:
  ChoiceScorer(const CellClass& one, const Bits& solution);

  int score(Choice choice) const;

 private:
  static constexpr size_t kWords = 16;  // in a stretch, whose sum stays in registers

  int cells_ = 0;
  size_t vectors_;                    // the solution, and then the basis
  std::vector<std::uint64_t> words_;  // by stretch, vector and word
};

}  // namespace lightproof::lights_out

// A class of cells, and the solutions as it sees them.
#pragma once

#include "kernel.hpp"

namespace checker::lights_out {

constexpr size_t kLargestRank = 48;

struct Entry {
  int score = 0;
  Word choice = 0;

  auto operator<=>(const Entry&) const = default;
};

// A solution's score on some cells is those not clicked less those clicked. A choice is a set of kernel patterns to add
// to the solution.
struct Class {
  std::vector<size_t> cells;
  std::vector<Bits> kernel;  // only those with a pivot touch these cells
  std::vector<size_t> pivots;
  std::vector<Entry> tail;  // highest first

  // The cells that come first get the highest bits of a choice.
  Class(std::vector<size_t> own, std::vector<Bits> patterns)
      : cells(std::move(own)), kernel(std::move(patterns)), pivots(eliminate(kernel, cells)) {
    std::reverse(kernel.begin(), kernel.begin() + std::ssize(pivots));
    std::ranges::reverse(pivots);
  }

  Bits adding(Word choice, Bits pattern) const {
    for (; choice != 0; choice &= choice - 1) add(pattern, kernel[std::countr_zero(choice)]);
    return pattern;
  }

  // A choice flips the cell if it shares an odd number of bits with this.
  Word signature(size_t cell) const {
    Word bits = 0;
    for (size_t i = 0; i < pivots.size(); ++i) bits |= Word{get(kernel[i], cell)} << i;
    return bits;
  }
};

inline Word clicks_on(const std::vector<size_t>& cells, const Bits& pattern) {
  Word clicks = 0;
  for (size_t i = 0; i < cells.size(); ++i) clicks |= Word{get(pattern, cells[i])} << i;
  return clicks;
}

// An affine function of a class's choices, from its values on the solution and on each pattern.
class Affine {
 public:
  Affine(const Class& part, const Bits& solution, const std::function<Word(const Bits&)>& linear)
      : offset_(linear(solution)) {
    for (size_t i = 0; i < part.pivots.size(); ++i) columns_.push_back(linear(part.kernel[i]));
  }

  Word operator()(Word choice) const {
    Word value = offset_;
    for (; choice != 0; choice &= choice - 1) value ^= columns_[std::countr_zero(choice)];
    return value;
  }

 private:
  Word offset_;
  std::vector<Word> columns_;
};

// The solution and the patterns on a class's cells alone, to score one choice quickly.
class Packed {
 public:
  Packed(const Class& part, const Bits& solution)
      : cells_(static_cast<int>(part.cells.size())), stretches_((cells_ + 1023) / 1024) {
    for (int at = 0; at < cells_; ++at) {
      const Word bits = part.signature(part.cells[at]) << 1 | Word{get(solution, part.cells[at])};
      for (size_t i = 0; i <= part.pivots.size(); ++i)
        stretches_[at / 1024].terms[i][at / 256 % 4][at / 64 % 4] |= (bits >> i & 1) << at % 64;
    }
  }

  FOR_EACH_PROCESSOR int score(Word choice) const {
    int clicks = 0;
    for (const Stretch& stretch : stretches_) {
      Words4 sum[4] = {};
      for (Word left = choice << 1 | 1; left != 0; left &= left - 1) {
        for (int i = 0; i < 4; ++i) sum[i] ^= stretch.terms[std::countr_zero(left)][i];
      }
      for (int i = 0; i < 16; ++i) clicks += std::popcount<Word>(sum[i / 4][i % 4]);
    }
    return cells_ - 2 * clicks;
  }

 private:
  using Words4 = Word __attribute__((vector_size(32), aligned(32)));

  struct Stretch {
    Words4 terms[kLargestRank + 1][4] = {};  // 1,024 cells of the solution, and of each pattern
  };

  int cells_;
  std::vector<Stretch> stretches_;
};

}  // namespace checker::lights_out

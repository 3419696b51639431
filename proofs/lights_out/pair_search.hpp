// Finds the light solutions from the high scores of four classes of cells.
//
// Let a solution's best two classes score a and b. It scores at most a + 3b, so only pairs for which that beats the
// best so far are tried. Its third class then scores at least half of what is still missing, and where that is high
// enough to be in a tail, a lookup settles the pair without building its pattern.
#pragma once

#include <vector>

#include "proofs/lights_out/class_scores.hpp"

namespace lightproof::lights_out {

struct CellClass {
  Bits cells;
  std::vector<size_t> pivots;
  std::vector<Bits> seen;    // the basis vectors that touch the class, one for each pivot
  std::vector<Bits> hidden;  // the rest
  Tail tail;
};

CellClass class_of(Bits cells, std::vector<Bits> kernel);
inline std::int64_t score_of(const Bits& pattern) {
  return static_cast<std::int64_t>(pattern.size()) - 2 * pattern.count();
}

class PairSearch {
 public:
  // Pairs the first `most` entries of each tail. The tails must hold every score from `listed_from` up.
  PairSearch(const std::vector<CellClass>& classes, const Bits& solution, int listed_from, size_t most);

  double cost(const Bits& best) const;                   // in the units of transform_cost
  void improve(Bits& best, const Effort& effort) const;  // throws LimitReached

 private:
  class ChoiceSet {
   public:
    ChoiceSet(const Tail& tail, int least);
    bool contains(std::uint64_t choice) const;

   private:
    std::vector<std::uint64_t> choices_;
    Bits low_bits_;  // rules most choices out in one lookup
  };

  // The entries of the second tail that can follow this one.
  std::pair<size_t, size_t> partners(const Scored& top, const CellClass& second, std::int64_t score) const;
  Bits lightest(size_t first, size_t second, Bits best, const Deadline& deadline) const;

  const std::vector<CellClass>& classes_;
  const Bits& solution_;
  int listed_from_;
  size_t most_;
  std::vector<ChoiceSet> listed_;
};

}  // namespace lightproof::lights_out

// Finds the solutions that score above a bar, from the high scores of four classes of cells.
//
// Let a solution's best two classes score a and b. It scores at most a + 3b, so only pairs for which that is above the
// bar are tried, and of the best class's entries only one of each set of images. The third class then scores at least
// half of what is still missing, and where that is high enough to be in a tail, a lookup settles nearly every pair.
#pragma once

#include "proofs/lights_out/choice_filter.hpp"
#include "proofs/lights_out/parity_classes.hpp"

namespace lightproof::lights_out {

// The lowest score that the tails must hold for this bar, given the highest of any class.
int needed_score(int highest, std::int64_t bar);

class PairSearch {
 public:
  explicit PairSearch(const ParityClasses& classes);

  double cost(std::int64_t bar) const;  // in the units of transform_cost

  // Does what is left of the run's pass. Afterwards no solution beats both its bar and its best. Throws LimitReached.
  void finish_pass(Run& run) const;

 private:
  class Pairing;

  const ParityClasses& classes_;
  std::vector<ChoiceScorer> scorers_;
  std::vector<TailFilters> filters_;
};

}  // namespace lightproof::lights_out

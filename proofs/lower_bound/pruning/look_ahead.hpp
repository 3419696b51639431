// A case of loops is searched once, for several sizes.
//
// The sieve of rings takes about as long after a long lead-in as after none. So such a case is searched at a size a few
// blocks above the one at hand. If it holds no winner there it holds none below, and the next sizes pass over it. If it
// does hold one, that is a good program found early. The same goes for any loop once MAIN's slots are full.
#pragma once

#include <map>

#include "proofs/lower_bound/cases/size_search.hpp"

namespace lightproof {

class LookAhead {
 public:
  // It looks no further than `largest`. It tries a sample of this size's loops, to see how far the sieve still leaves
  // few bodies, and so depends on nothing but the level and the sizes.
  LookAhead(const SearchSpace& space, int size, int largest, SizeSearch& search);

  int size_for(const PlannedCase& plan) const;

 private:
  bool takes_longer_lead_ins(const PlannedCase& plan) const;
  std::vector<PlannedCase> sample() const;
  int affordable(CaseSearch& search) const;

  const SearchSpace& space_;
  int size_;
  int largest_;
  int largest_for_lead_ins_;
};

class ClosedAhead {
 public:
  void note(const PlannedCase& plan, int closed_up_to) { closed_up_to_[plan.name()] = closed_up_to; }

  bool closes(const PlannedCase& plan, int size) const {
    const auto noted = closed_up_to_.find(plan.name());
    return noted != closed_up_to_.end() && noted->second >= size;
  }

 private:
  std::map<std::string, int> closed_up_to_;
};

}  // namespace lightproof

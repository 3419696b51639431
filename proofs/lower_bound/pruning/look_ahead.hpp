// A case of loops is searched once, for several sizes.
//
// The sieve of rings takes about as long after a long lead-in as after none. So such a case is searched at a size a few
// blocks above the one at hand. If it holds no winner there it holds none below, and the next sizes pass over it. If it
// does hold one, that is a good program found early.
#pragma once

#include <map>

#include "proofs/lower_bound/cases/case_search.hpp"

namespace lightproof {

inline constexpr int kMostAhead = 7;

// A short body has few rings, so that listing long lead-ins for each helper would take most of the time.
inline int most_ahead_for(const Case& one) { return one.body + 1; }

// The most blocks ahead at which the sieve still leaves few bodies. It tries a sample of this size's loops, and so
// depends on nothing but the level and the size.
int affordable_look_ahead(const SearchSpace& space, int size, CaseSearch& search);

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

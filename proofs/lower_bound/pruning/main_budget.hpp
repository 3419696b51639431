// How many blocks MAIN's skeleton may still have, in one case and at one program size. Three facts bound it.
//
// Size: the skeleton and its Xs must fit. A winner has an X, and so does each returning procedure whose skeleton is one
// block, since otherwise writing it out would be shorter.
// Calls: a core calls each procedure from two places or more.
// Presses: in a finite run an X is carried out as often as its routine, and each light takes a press.
#pragma once

#include <algorithm>
#include <vector>

#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

inline constexpr int kCallsOwed = 2;  // to each procedure of a core

// What MAIN holds so far. The call that enters a loop is not counted.
struct MainCounts {
  int blocks = 0;
  int body_calls = 0;
  int helper_calls = 0;
};

class MainBudget {
 public:
  // `nested` is the number of calls of the helper in the body.
  MainBudget(const SearchSpace& space, const Case& one, int size, int nested);

  bool loops() const { return loops_; }
  bool has_helper() const { return has_helper_; }
  int size() const { return size_; }

  // The most blocks that can follow, or -1 if no MAIN that begins so can win.
  int room(const MainCounts& main) const {
    const int owed = calls_owed(main);
    for (int more = longest() - main.blocks; more >= owed; --more) {
      if (loops_ || enough_presses(main, more)) return more;
    }
    return -1;
  }

  bool may_end(const MainCounts& main) const { return calls_owed(main) == 0 && (loops_ || enough_presses(main, 0)); }

  int calls_owed(const MainCounts& main) const {
    return (loops_ ? 0 : std::max(0, kCallsOwed - main.body_calls)) +
           (has_helper_ ? std::max(0, kCallsOwed - nested_ - main.helper_calls) : 0);
  }

  // The most actions that one block of MAIN carries out.
  int stride() const { return stride_; }

  // By size alone; -1 if the procedures leave no room.
  int longest() const { return static_cast<int>(spare_.size()) - 1; }

 private:
  bool enough_presses(const MainCounts& main, int more) const {
    const int body_runs = main.body_calls + more;
    const int helper_runs = main.body_calls * nested_ + main.helper_calls + more * std::max(1, nested_);
    return std::int64_t{spare_[main.blocks + more]} * std::max(body_runs, helper_runs) >= lights_;
  }

  bool loops_;
  bool has_helper_;
  int size_;
  int nested_;
  int lights_;
  int stride_;
  std::vector<int> spare_;  // by MAIN's length, the most Xs
};

}  // namespace lightproof

// Lemma main_is_no_longer: the first winner's skeletons and Xs must fit together, which bounds the skeleton of its
// MAIN.
#pragma once

#include "cores.hpp"

namespace checker {

// What the skeleton of MAIN holds so far.
struct Tally {
  int blocks = 0;
  int body_calls = 0;
  int helper_calls = 0;
};

// For one shape, and one number of calls of the helper in the body.
class Budget {
 public:
  Budget(const Level& level, Shape shape, int nested, int limit)
      : shape_(shape), nested_(nested), lights_(level.lights) {
    // A procedure that returns has two blocks, so Xs make up a shorter skeleton. And a winner has an X somewhere.
    const int in_body = shape.loops ? 0 : std::max(0, 2 - shape.body);
    const int in_helper = shape.has_helper() ? std::max(0, 2 - shape.helper) : 0;
    const int closing_call = shape.loops ? 1 : 0;
    for (int main = closing_call;; ++main) {
      const int left = limit - cost(level, main, shape.body + closing_call + in_body, shape.helper + in_helper);
      if (left < 0 || left + in_body + in_helper == 0) break;
      presses_.push_back(left + in_body + in_helper);
    }
  }

  // The most blocks in MAIN's skeleton by the limit alone, or -1.
  int longest() const { return static_cast<int>(presses_.size()) - 1; }

  // Whether MAIN could end after `more` further blocks.
  bool may_end(Tally main, int more = 0) const {
    return helper_pays(main) + body_pays(main) <= more && (shape_.loops || each_light_takes_a_press(main, more));
  }

  // The most blocks that can follow, or -1 if this MAIN is lost.
  int main_is_no_longer(Tally main) const {
    int more = longest() - main.blocks;
    while (more >= 0 && !may_end(main, more)) --more;
    return more;
  }

  // The most actions that one block of MAIN carries out.
  int stride() const { return std::max({1, shape_.helper, shape_.body + nested_ * (shape_.helper - 1)}); }

 private:
  // A procedure that returns has two callers, or it could be written out. These give the calls that MAIN still owes.
  int helper_pays(Tally main) const { return shape_.has_helper() ? std::max(0, 2 - nested_ - main.helper_calls) : 0; }
  int body_pays(Tally main) const { return shape_.loops ? 0 : std::max(0, 2 - main.body_calls); }

  // An X is carried out as often as its routine.
  bool each_light_takes_a_press(Tally main, int more) const {
    const long helper_runs = main.body_calls * nested_ + main.helper_calls + more * std::max(1, nested_);
    return presses_[main.blocks + more] * std::max<long>(main.body_calls + more, helper_runs) >= lights_;
  }

  Shape shape_;
  int nested_;
  int lights_;
  std::vector<int> presses_;  // by the length of MAIN's skeleton, the most Xs in the core
};

// A finite MAIN calls the body twice.
inline bool has_room(const Level& level, Shape shape, int limit) {
  return Budget(level, shape, 0, limit).longest() >= (shape.loops ? 0 : 2);
}

// By the number of calls of the helper in the body.
inline std::vector<Budget> budgets_of(const Level& level, Shape shape, int limit) {
  std::vector<Budget> budgets;
  for (int nested = 0; nested <= (shape.has_helper() ? shape.body : 0); ++nested) {
    budgets.emplace_back(level, shape, nested, limit);
  }
  return budgets;
}

// With up to this many such calls. More of them never hurt.
inline bool some_main_fits(const std::vector<Budget>& budgets, size_t most_nested) {
  return budgets[std::min(most_nested, budgets.size() - 1)].main_is_no_longer({}) >= 0;
}

}  // namespace checker

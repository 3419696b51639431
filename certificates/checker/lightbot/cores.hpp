// Lemmas 5 and 6 of docs/certificates.md: which programs need to be looked at.
#pragma once

#include <algorithm>

#include "game.hpp"

namespace checker {

// Lemma 5. A program is no shorter than the cost of its core, which is what is left once each procedure that is called
// from only one place has been written out there. Each such procedure took one block, the call, and let one routine
// hold its own slots less one more. The core's procedures have `body` and `helper` blocks, or 0 where there is none.
inline int cost(const Level& level, int main, int body, int helper) {
  int least = 9 * kLargestClaim;
  const auto allow = [&](int written_out, int main_room, int body_room, int helper_room) {
    if (main <= main_room && body <= body_room && helper <= helper_room) {
      least = std::min(least, main + body + helper + written_out);
    }
  };
  for (const auto& [one, other] : {std::pair(level.room(1), level.room(2)), std::pair(level.room(2), level.room(1))}) {
    allow(0, level.room(0), one, other);
    allow(1, level.room(0) + other - 1, one, 0);
    allow(1, level.room(0), one + other - 1, 0);
    allow(2, level.room(0) + one + other - 2, 0, 0);
  }
  return least;
}

// The cores with procedures whose skeletons have these lengths. P1 is the body and P2 the helper, which calls nothing.
// In a loop, MAIN and the body both end with a call of the body, which is not counted; otherwise the body returns.
struct Shape {
  bool loops = false;
  int helper = 0;
  int body = 0;
  auto operator<=>(const Shape&) const = default;
};

// What the skeleton of MAIN holds so far.
struct Tally {
  int blocks = 0;
  int body_calls = 0;
  int helper_calls = 0;
};

// Lemma 6. A shortest winner of this shape that costs at most `limit` has a MAIN that is `complete`, and each beginning
// of that MAIN is followed by at most `room` more blocks.
class Budget {
 public:
  // `nested` counts the calls of the helper in the body.
  Budget(const Level& level, Shape shape, int nested, int limit)
      : shape_(shape), nested_(nested), lights_(level.lights) {
    // A winner has an X. So has a returning procedure whose skeleton is one block, or writing it out would be shorter.
    const int in_body = shape.body == 1 && !shape.loops;
    const int in_helper = shape.helper == 1;
    for (int main = shape.loops;; ++main) {
      const int left = limit - cost(level, main, shape.body + shape.loops + in_body, shape.helper + in_helper);
      if (left < 0 || left + in_body + in_helper == 0) break;
      presses.push_back(left + in_body + in_helper);
    }
  }

  // Whether, after `more` blocks, each procedure can be called from two places and each light can get a press.
  bool complete(Tally main, int more = 0) const {
    const int owed = shape_.helper > 0 ? std::max(0, 2 - nested_ - main.helper_calls) : 0;
    if (shape_.loops) return owed <= more;
    const long helper_runs = main.body_calls * nested_ + main.helper_calls + more * std::max(1, nested_);
    const long most_runs = std::max<long>(main.body_calls + more, helper_runs);
    return owed + std::max(0, 2 - main.body_calls) <= more && presses[main.blocks + more] * most_runs >= lights_;
  }

  int room(Tally main) const {
    int more = static_cast<int>(presses.size()) - 1 - main.blocks;
    while (more >= 0 && !complete(main, more)) --more;
    return more;
  }

  // The most actions that one block of MAIN carries out.
  int stride() const { return std::max(shape_.helper, shape_.body + nested_ * (shape_.helper - 1)); }

  std::vector<int> presses;  // by the length of MAIN's skeleton, the most Xs in the core

 private:
  Shape shape_;
  int nested_;
  int lights_;
};

}  // namespace checker

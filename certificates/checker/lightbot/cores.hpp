// Lemma every_winner_has_a_core: if a program wins, so does a core that costs no more. A core has a MAIN, a body (P1)
// and a helper (P2). The helper calls nothing, and the body only the helper. If the core loops, MAIN and the body both
// end with a call of the body.
#pragma once

#include <algorithm>

#include "game.hpp"

namespace checker {

// The least limit at which a core of these lengths has room, as in Room.fits. Writing out a procedure that is called
// from one place saves a block, the call, and that procedure had lent its caller its own slots less one.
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

// The cores with procedures whose skeletons have these lengths, not counting the calls that close a loop.
struct Shape {
  bool loops = false;
  int helper = 0;
  int body = 0;

  bool has_helper() const { return helper > 0; }
  auto operator<=>(const Shape&) const = default;
};

}  // namespace checker

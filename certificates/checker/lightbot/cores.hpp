// Lemma every_winner_has_a_core: if a program wins, so does a core that costs no more. With up to two procedures, a
// core has a MAIN, a body (P1) and a helper (P2). The helper calls nothing, and the body only the helper. If the core
// loops, MAIN and the body both end with a call of the body.
#pragma once

#include <algorithm>
#include <numeric>

#include "game.hpp"

namespace checker {

using Lengths = std::array<int, kRoutines>;  // 0 for a procedure that is not used

constexpr int kMostBlocksWithProcedures = 1000;

inline int procedures_of(const Level& level) {
  return static_cast<int>(std::ranges::count_if(std::array{1, 2, 3, 4}, [&](int one) { return level.room(one) > 0; }));
}

// The fewest blocks that it takes to house what is `left` of each routine in the procedures from `procedure` on. The
// first that a routine gets is free. Each other takes a block, its call, and lends its own slots less one.
inline int calls_to_house(const Level& level, Lengths left, unsigned housed, int procedure) {
  if (std::ranges::max(left) <= 0) return 0;
  int least = 9 * kLargestClaim;
  if (procedure == kRoutines) return least;
  const int room = level.room(procedure);
  for (int routine = 0; routine < kRoutines && room > 0 && least > 0; ++routine) {
    if (left[routine] <= 0) continue;
    const int call = static_cast<int>(housed >> routine & 1);
    Lengths rest = left;
    rest[routine] -= room - call;
    least = std::min(least, call + calls_to_house(level, rest, housed | 1U << routine, procedure + 1));
  }
  return least == 0 ? 0 : std::min(least, calls_to_house(level, left, housed, procedure + 1));
}

// The least limit at which a core of these lengths has room, as in Room.fits. A procedure that is called from one place
// can be written out, so the core stands for all programs that split its routines among more procedures.
inline int cost(const Level& level, Lengths lengths) {
  const int blocks = std::accumulate(lengths.begin(), lengths.end(), 0);
  lengths[0] -= level.room(0);
  return blocks + calls_to_house(level, lengths, 1, 1);
}

inline int cost(const Level& level, int main, int body, int helper) { return cost(level, {main, body, helper}); }

// The cores with procedures whose skeletons have these lengths, not counting the calls that close a loop.
struct Shape {
  bool loops = false;
  int helper = 0;
  int body = 0;

  bool has_helper() const { return helper > 0; }
  auto operator<=>(const Shape&) const = default;
};

}  // namespace checker

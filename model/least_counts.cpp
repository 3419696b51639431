#include "model/least_counts.hpp"

#include "model/simulator.hpp"

namespace lightproof {

Program with_least_counts(const Level& level, Program winner) {
  for (Program before; before != winner;) {
    before = winner;
    // From the back, so that an inner count falls while the one around it has rounds to spare.
    for (auto block = winner.routines[0].rbegin(); block != winner.routines[0].rend(); ++block) {
      if (!is_repeat(*block)) continue;
      const Block known = *block;
      *block = repeat_of(2);
      while (*block != known && !is_known_to_win(level, winner)) *block = repeat_of(count_of(*block) + 1);
    }
  }
  return winner;
}

}  // namespace lightproof

// A run of turns in MAIN is carried out once, and X does not care about the facing. So in a shortest winner each such
// run is a shortest way to its facing.
#pragma once

#include <vector>

#include "proofs/lower_bound/pruning/rewrite_rules.hpp"

namespace lightproof {

struct Turn {
  Blocks blocks;
  int quarters = 0;  // to the right
};

// Shortest first, beginning with no turn.
std::vector<Turn> shortest_turns(const Rules& rules, Ties ties);

}  // namespace lightproof

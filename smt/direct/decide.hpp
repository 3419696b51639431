// The direct encoding: an interpreter of the game, unrolled. It knows no cores, skeletons or needless words, so it is a
// witness that shares no lemma with the search.
//
// After any number of steps a winner has won, or else it has not ended and is in a state that it has not been in. That
// is all that the formula asks. If its model does not win, it is unrolled further.
#pragma once

#include "smt/refinement.hpp"

namespace lightproof::smt {

inline constexpr int kMostDirectSteps = 2048;

// For the programs of exactly this size. Throws what Cnf and Z3Solver do.
CaseResult decide_directly(Z3Solver& solver, const Level& level, int size, const Allowance& allowance);

}  // namespace lightproof::smt

#pragma once

#include "smt/board.hpp"
#include "smt/shapes.hpp"

namespace lightproof::smt {

// A number of periods after which the route of every loop of these lengths has repeated a pose.
//
// An exported formula cannot be tightened later, so it is unrolled this far at once. The number of poses always
// suffices; where the skeletons are few enough to follow them all, the answer is several times smaller. Too small an
// answer could only make a formula satisfiable, so no proof rests on it.
int longest_orbit(const Level& level, const Board& board, const Lengths& lengths);

}  // namespace lightproof::smt

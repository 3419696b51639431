// Stretches of actions that a procedure's skeleton never needs on this level, such as LR, or J on a flat map.
//
// A rule replaces a word by an earlier one (shorter, or as long and first in ASCII order) that ends in the same pose
// from every reachable pose. Each gap of the old word must also have a gap of the new one, in the same order, that is
// always on the same light. The Xs of a winner then move to those gaps, and it presses the same lights in the same
// order. So the first of the shortest winners contains no rule's left side.
//
// With elevators the poses do not decide a move. Only rules of turns hold then, and those that drop an action which
// never moves.
#pragma once

#include <vector>

#include "model/cases.hpp"
#include "model/pose_graph.hpp"

namespace lightproof {

inline constexpr int kLongestRule = 4;

// Whether to pass over programs that only tie with one that is searched.
enum class Ties { drop, keep };

std::vector<RewriteRule> find_rewrite_rules(const Level& level, const PoseGraph& graph, Ties ties);

}  // namespace lightproof

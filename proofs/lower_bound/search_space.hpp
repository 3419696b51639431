#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/core.hpp"
#include "model/pose_graph.hpp"
#include "proofs/lower_bound/rewrite_rules.hpp"
#include "proofs/lower_bound/skeleton_words.hpp"
#include "proofs/lower_bound/watched_lights.hpp"

namespace lightproof {

// One of the shortest ways to turn by some number of quarters to the right.
struct Turn {
  std::string blocks;
  int quarters = 0;
};

// What is known about a level before any program is tried. Shared by all threads.
struct SearchSpace {
  SearchSpace(const Level& searched, Ties tie_policy);

  const Level& level;
  Ties ties;
  Slots slots;
  PoseGraph graph;
  WatchedLights watched;
  std::vector<RewriteRule> rules;
  SkeletonWords words;
  std::vector<Turn> turns;  // shortest first, beginning with no turn
};

// Takes each winning core, and returns whether the search should go on.
using CoreSink = std::function<bool(const Program& core)>;

}  // namespace lightproof

#pragma once

#include <functional>
#include <vector>

#include "model/core.hpp"
#include "model/pose_graph.hpp"
#include "proofs/lower_bound/cases/skeleton_words.hpp"
#include "proofs/lower_bound/pruning/rewrite_rules.hpp"
#include "proofs/lower_bound/pruning/shortest_turns.hpp"
#include "proofs/lower_bound/pruning/watched_lights.hpp"

namespace lightproof {

// What is known about a level before any program is tried. Shared by all threads.
struct SearchSpace {
  SearchSpace(const Level& searched, Ties tie_policy);
  SearchSpace(Level&&, Ties) = delete;  // it keeps a reference

  const Level& level;
  Ties ties;
  Slots slots;
  PoseGraph graph;
  WatchedLights watched;
  std::vector<RewriteRule> rules;
  SkeletonWords words;
  std::vector<Turn> turns;
};

// Takes each winning core, and returns whether the search should go on.
using CoreSink = std::function<bool(const Program& core)>;

}  // namespace lightproof

// Levels that no program wins, however long.
//
// With X on offer, a run that stands on every light can press each once. All reachable poses on one tile can reach
// each other (by turning, or because there is only one), so such a run exists exactly if the lights can be put in an
// order in which each leads to the next. With elevators that is still needed, but may not be enough.
#pragma once

#include <vector>

#include "model/pose_graph.hpp"
#include "model/verdict.hpp"

namespace lightproof {

struct FoundObstacle {
  Obstacle kind = Obstacle::none;
  std::vector<int> lights;  // two that exclude each other
};

FoundObstacle find_obstacle(const Level& level, const PoseGraph& graph);

}  // namespace lightproof

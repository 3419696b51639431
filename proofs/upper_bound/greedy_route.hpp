#pragma once

#include "model/pose_graph.hpp"

namespace lightproof {

// A core without procedures that goes to the nearest dark light each time. It wins unless the level has an obstacle,
// which the caller must rule out, but it may not fit the slots.
Program greedy_route(const PoseGraph& graph);

}  // namespace lightproof

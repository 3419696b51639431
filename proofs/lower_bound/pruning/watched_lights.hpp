// The lights that the fast stages keep track of.
//
// A winning run stands on every light, so asking that of only some of them discards no winner.
#pragma once

#include <vector>

#include "model/pose_graph.hpp"
#include "proofs/lower_bound/kernels/reach.hpp"

namespace lightproof {

class WatchedLights {
 public:
  // Picks lights far from the start and from each other, as they are the hardest to visit together.
  explicit WatchedLights(const PoseGraph& graph);

  const std::vector<int>& lights() const { return lights_; }

  // The effect of standing at `pose`.
  Reach standing(int pose) const { return standing_[pose]; }

 private:
  std::vector<int> lights_;
  std::vector<Reach> standing_;
};

}  // namespace lightproof

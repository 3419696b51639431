// The lights that the fast stages keep track of, and the distance bound on them.
//
// A winning run stands on every light, so asking that of only some of them discards no winner. A run with at most d
// actions left cannot stand on a light that is more than d actions away.
#pragma once

#include <algorithm>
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

  // By pose, the bits of the lights that are more than `actions` away.
  const Reach* beyond(int actions) const { return &beyond_[standing_.size() * std::min(actions, horizon_)]; }

 private:
  std::vector<int> lights_;
  std::vector<Reach> standing_;
  int horizon_ = 0;  // its row is empty and stands for all longer runs
  std::vector<Reach> beyond_;
};

}  // namespace lightproof

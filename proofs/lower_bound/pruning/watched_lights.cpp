#include "proofs/lower_bound/pruning/watched_lights.hpp"

#include <numeric>

namespace lightproof {

WatchedLights::WatchedLights(const PoseGraph& graph) : standing_(graph.size()) {
  std::iota(standing_.begin(), standing_.end(), 0);
  std::vector<int> nearest = graph.distances_to({graph.start()});
  std::vector<int> candidates(graph.light_count());
  std::iota(candidates.begin(), candidates.end(), 0);
  while (!candidates.empty() && lights_.size() < kMostWatched) {
    const auto farthest = std::ranges::max_element(candidates, {}, [&](int light) {
      return graph.poses_on(light).empty() ? kUnreachable : nearest[graph.poses_on(light)[0]];
    });
    const std::vector<int> distances = graph.distances_to(graph.poses_on(*farthest));
    for (int pose = 0; pose < graph.size(); ++pose) {
      nearest[pose] = std::min(nearest[pose], distances[pose]);
      if (distances[pose] > 0) standing_[pose] |= 1U << (kPoseBits + lights_.size());
    }
    lights_.push_back(*farthest);
    candidates.erase(farthest);
  }
}

}  // namespace lightproof

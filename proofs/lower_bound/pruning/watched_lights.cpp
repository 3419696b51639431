#include "proofs/lower_bound/pruning/watched_lights.hpp"

#include <numeric>

namespace lightproof {

WatchedLights::WatchedLights(const PoseGraph& graph) {
  constexpr int kLongestHorizon = 64;
  const int count = std::min(graph.light_count(), kMostWatched);
  std::vector<std::vector<int>> distances;
  std::vector<int> nearest = graph.distances_to({graph.start()});
  std::vector<int> candidates(graph.light_count());
  std::iota(candidates.begin(), candidates.end(), 0);
  while (std::ssize(lights_) < count) {
    const auto farthest = std::ranges::max_element(candidates, {}, [&](int light) {
      return graph.poses_on(light).empty() ? kUnreachable : nearest[graph.poses_on(light)[0]];
    });
    lights_.push_back(*farthest);
    distances.push_back(graph.distances_to(graph.poses_on(*farthest)));
    candidates.erase(farthest);
    for (int pose = 0; pose < graph.size(); ++pose) {
      nearest[pose] = std::min(nearest[pose], distances.back()[pose]);
      horizon_ = std::max(horizon_, std::min(distances.back()[pose], kLongestHorizon));
    }
  }
  beyond_.resize(static_cast<size_t>(horizon_ + 1) * graph.size());
  for (int pose = 0; pose < graph.size(); ++pose) {
    standing_.push_back(pose);
    for (int i = 0; i < count; ++i) {
      const int distance = std::min(distances[i][pose], horizon_);
      if (distances[i][pose] > 0) standing_[pose] |= 1U << (kPoseBits + i);
      if (distance > 0) beyond_[(distance - 1) * graph.size() + pose] |= 1U << (kPoseBits + i);
    }
  }
  for (int entry = horizon_ * graph.size() - 1; entry >= 0; --entry) beyond_[entry] |= beyond_[entry + graph.size()];
}

}  // namespace lightproof

#include "proofs/upper_bound/greedy_route.hpp"

#include <algorithm>
#include <numeric>

namespace lightproof {

Program greedy_route(const PoseGraph& graph) {
  const std::vector<int> components = graph.components();
  std::vector<int> dark(graph.light_count());
  std::iota(dark.begin(), dark.end(), 0);
  // Lights before a drop must come first, as there is no way back.
  const auto component = [&](int light) { return components[graph.poses_on(light)[0]]; };
  std::ranges::stable_sort(dark, std::greater(), component);
  Blocks main;
  for (int pose = graph.start(); !dark.empty(); main += Block::press) {
    std::vector<int> targets;
    for (size_t i = 0; i < dark.size() && component(dark[i]) == component(dark[0]); ++i) {
      std::ranges::copy(graph.poses_on(dark[i]), std::back_inserter(targets));
    }
    const std::vector<int> distances = graph.distances_to(targets);
    while (distances[pose] > 0) {
      main += std::ranges::min(kActions, {}, [&](Block action) { return distances[graph.next(pose, action)]; });
      pose = graph.next(pose, main.back());
    }
    std::erase(dark, graph.light_at(pose));
  }
  return {{main}};
}

}  // namespace lightproof

#include "proofs/lower_bound/pruning/obstacle.hpp"

#include <algorithm>
#include <map>

namespace lightproof {

FoundObstacle find_obstacle(const Level& level, const PoseGraph& graph) {
  if (!level.rules.offers(Block::press)) return {Obstacle::no_press, {}};
  const std::vector<int> components = graph.components();
  std::map<int, int> light_in;
  for (int light = 0; light < graph.light_count(); ++light) {
    if (graph.poses_on(light).empty()) return {Obstacle::unreachable_light, {}};
    light_in.emplace(components[graph.poses_on(light)[0]], light);
  }
  // Actions lead only to lower components, so this is the one order that can work.
  for (auto later = light_in.begin(), earlier = std::next(later); earlier != light_in.end(); later = earlier++) {
    const std::vector<int> distances = graph.distances_to(graph.poses_on(later->second));
    if (distances[graph.poses_on(earlier->second)[0]] == kUnreachable) {
      return {Obstacle::exclusive_lights, {earlier->second, later->second}};
    }
  }
  return {};
}

}  // namespace lightproof

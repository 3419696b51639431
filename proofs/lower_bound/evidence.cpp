#include "proofs/lower_bound/evidence.hpp"

#include "proofs/lower_bound/cases/case_split.hpp"
#include "proofs/lower_bound/pruning/obstacle.hpp"

namespace lightproof {
namespace {

LightLabels labels_of(const PoseGraph& graph, int light) {
  LightLabels labels = {graph.light_tile(light), {}};
  for (const int target : graph.poses_on(light)) {
    const std::vector<int> distances = graph.distances_to({target});
    std::vector<int>& row = labels.distances.emplace_back();
    for (int pose = 0; pose < graph.size(); ++pose) {
      if (graph.reachable(pose)) row.push_back(distances[pose]);
    }
  }
  return labels;
}

}  // namespace

Evidence evidence_for(const SearchSpace& space, const Verdict& verdict, Relaxation relaxation) {
  const Level& level = space.level;
  const PoseGraph& graph = space.graph;
  Evidence evidence;
  evidence.facings.resize(level.tiles.size());
  for (int pose = 0; pose < graph.size(); ++pose) {
    if (graph.reachable(pose)) evidence.facings[graph.tile(pose)] |= 1 << (pose % 4);
  }
  const FoundObstacle obstacle = find_obstacle(level, graph);
  evidence.obstacle = obstacle.kind;
  for (const int light : obstacle.kind == Obstacle::none ? space.watched.lights() : obstacle.lights) {
    evidence.watched.push_back(labels_of(graph, light));
  }
  if (obstacle.kind != Obstacle::none) return evidence;
  evidence.rules = space.rules;
  evidence.relaxation = relaxation;
  if (level.rules.repeats() || level.has_elevators()) return evidence;
  evidence.cases = cases_for_checkers(space, verdict.unsolvable ? space.slots.total() : verdict.lower_bound - 1);
  return evidence;
}

}  // namespace lightproof

// Lemma no_route_is_short_enough: a core without procedures has an X for each light, and its other blocks are a route
// that stands on them all. The states of routes are listed by length, leaving out those that cannot finish in time.
#pragma once

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "cores.hpp"
#include "tours.hpp"

namespace checker {

inline void no_route_is_short_enough(const Level& level, const Graph& graph, const Watch& watch, int limit) {
  int longest = limit - level.lights;
  while (longest >= 0 && cost(level, longest + level.lights, 0, 0) > limit) --longest;
  if (longest < level.lights - 1) return;
  const Tours tours(graph, watch);
  using Dark = std::vector<bool>;
  struct State {
    const Dark* dark;
    int count;
    int pose;
  };
  std::unordered_map<Dark, std::unordered_set<int>> seen;
  std::vector<State> next;
  size_t bytes = 0;
  Dark dark;
  const auto arrive = [&](const State& from, int pose, int left) {
    const int light = graph.light[pose];
    dark = *from.dark;
    const int count = from.count - (light >= 0 && dark[light]);
    require(count > 0, "a program without procedures wins with fewer blocks than claimed");
    if (light >= 0) dark[light] = false;
    size_t set = 0;
    for (size_t i = 0; i < watch.lights.size(); ++i) set |= size_t{dark[watch.lights[i]]} << i;
    if (count > left || tours.tour_is_too_long(pose, set, left)) return;
    auto& [stored, poses] = *seen.try_emplace(dark).first;
    if (!poses.insert(pose).second) return;
    bytes += 64 + (poses.size() == 1 ? dark.size() / 8 + 150 : 0);
    within_limit(bytes < size_t{3} << 30, "the routes need more than the checker's limit of 3 GB");
    next.push_back({&stored, count, pose});
  };
  const Dark all(level.lights, true);
  arrive({&all, level.lights, graph.start}, graph.start, longest);
  for (int left = longest - 1; left >= 0 && !next.empty(); --left) {
    for (const State& state : std::exchange(next, {})) {
      for (const int pose : graph.next[state.pose]) {
        if (pose != state.pose) arrive(state, pose, left);
      }
    }
  }
}

}  // namespace checker

#include "proofs/upper_bound/greedy_route.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <unordered_set>

#include "proofs/lower_bound/kernels/walker.hpp"

namespace lightproof {

namespace {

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

// Breadth first, from one light to the next.
std::optional<Program> greedy_ride(const SearchSpace& space) {
  constexpr size_t kMostBytesOfRides = size_t{50} << 20;
  const Walker walker(space.level, space.graph);
  const size_t most = kMostBytesOfRides / (300 + sizeof(int) * 2 * walker.start().heights.size());
  Blocks actions = space.level.rules.offered();
  std::erase_if(actions, is_call);
  Blocks main;
  for (Situation now = walker.start(); !now.lit.all_on();) {
    std::unordered_set<Situation, Situation::Hash> seen = {now};
    std::deque<std::pair<Situation, Blocks>> queue = {{now, {}}};
    for (; !queue.empty() && queue.front().first.lit.count() == now.lit.count(); queue.pop_front()) {
      if (seen.size() > most) return {};
      for (const Block action : actions) {
        Situation next = queue.front().first;
        walker.act(next, action);
        if (next.lit.count() >= now.lit.count() && seen.insert(next).second)
          queue.emplace_back(next, queue.front().second + action);
      }
    }
    if (queue.empty()) return {};
    now = queue.front().first;
    main += queue.front().second;
  }
  return Program{{main}};
}

}  // namespace

std::optional<Program> greedy_winner(const SearchSpace& space) {
  const std::optional<Program> core = space.level.has_elevators() ? greedy_ride(space) : greedy_route(space.graph);
  if (!core || space.slots.cost(*core) == kNoFit) return {};
  return space.slots.fit(*core);
}

}  // namespace lightproof

// Lemma distances_are_exact: a distance is 0 at its stop, and elsewhere one more than the least after an action. So no
// run gets there in fewer actions.
#pragma once

#include "poses.hpp"

namespace checker {

constexpr int kMostWatched = 16;
constexpr int kNever = 1'000'000;

// A pose on a watched light.
struct Stop {
  int watched = 0;  // which one
  int pose = 0;
  std::vector<int> distance;  // by pose, the actions that lead here
};

struct Watch {
  std::vector<int> lights;
  std::vector<Stop> stops;  // every pose on those lights
};

inline std::vector<int> read_distances(Reader& reader, const Graph& graph, int stop) {
  std::vector<int> distance;
  for (const std::string_view word : reader.words())
    distance.push_back(word == "-" ? kNever : number(word, 0, kNever - 1));
  require(std::ssize(distance) == graph.size(), "expected one distance for each reachable pose");
  for (int pose = 0; pose < graph.size(); ++pose) {
    int best = pose == stop ? 0 : kNever;
    for (const int next : graph.next[pose]) best = std::min(best, distance[next] + 1);
    require(distance[pose] == best, "a distance is not one more than that of the best next pose");
  }
  return distance;
}

inline Watch distances_are_exact(Reader& reader, const Level& level, const Graph& graph) {
  Watch watch;
  const int count = number(reader.match("watched _")[0], 0, kMostWatched);
  for (int watched = 0; watched < count; ++watched) {
    const Words place = reader.match("light _ _");
    const int light = level.light[cell_at(number(place[0], 0, kSide - 1), number(place[1], 0, kSide - 1))];
    require(light >= 0 && std::ranges::count(watch.lights, light) == 0, "this is not a light, or not a new one");
    watch.lights.push_back(light);
    for (int pose = 0; pose < graph.size(); ++pose) {
      if (graph.light[pose] == light) watch.stops.push_back({watched, pose, read_distances(reader, graph, pose)});
    }
  }
  return watch;
}

}  // namespace checker

// Lemma obstacle_stops_every_run: a winner presses every light, and any two in one order or the other.
#pragma once

#include "distances.hpp"

namespace checker {

inline void obstacle_stops_every_run(std::string_view obstacle, const Level& level, const Graph& graph,
                                     const Watch& watch) {
  if (obstacle == "NO-PRESS") return require(!level.offers('X'), "the level offers X");
  if (obstacle == "UNREACHABLE-LIGHT") {
    bool some = false;
    for (int light = 0; light < level.lights; ++light) some = some || std::ranges::count(graph.light, light) == 0;
    return require(some, "every light is on a reachable pose");
  }
  require(obstacle == "EXCLUSIVE-LIGHTS" && watch.lights.size() == 2, "unknown obstacle, or not two watched lights");
  for (const Stop& to : watch.stops) {
    for (const Stop& from : watch.stops) {
      require(from.watched == to.watched || to.distance[from.pose] == kNever, "one light leads to the other");
    }
  }
}

}  // namespace checker

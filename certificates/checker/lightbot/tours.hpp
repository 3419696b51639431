// Lemma tour_is_too_long: a run that presses a set of watched lights presses one of them first, at some stop, and must
// go on from there to the rest. Cutting a length off at kFar keeps it a lower bound.
#pragma once

#include "distances.hpp"

namespace checker {

class Tours {
 public:
  Tours(const Graph& graph, const Watch& watch)
      : stops_(watch.stops.size()), onward_(stops_ << watch.lights.size(), kFar) {
    for (int pose = 0; pose < graph.size(); ++pose) {
      for (const Stop& stop : watch.stops)
        distance_.push_back(static_cast<short>(std::min<int>(stop.distance[pose], kFar)));
    }
    for (size_t set = 1; set < size_t{1} << watch.lights.size(); ++set) {
      for (size_t t = 0; t < stops_; ++t) {
        const size_t rest = set & ~(size_t{1} << watch.stops[t].watched);
        if (rest != set) onward_[set * stops_ + t] = actions(watch.stops[t].pose, rest);
      }
    }
  }

  bool tour_is_too_long(int pose, size_t set, int actions_left) const { return actions(pose, set) > actions_left; }

 private:
  short actions(int pose, size_t set) const {
    short least = set == 0 ? short{0} : kFar;
    for (size_t t = 0; t < stops_; ++t) {
      least = std::min(least, static_cast<short>(distance_[pose * stops_ + t] + onward_[set * stops_ + t]));
    }
    return least;
  }

  static constexpr short kFar = 16000;
  size_t stops_;
  std::vector<short> distance_;
  std::vector<short> onward_;
};

}  // namespace checker

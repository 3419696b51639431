// The fewest actions that take the robot to a set of watched lights, by the dynamic programme of Bellman, Held and
// Karp.
//
// A route first stands on each light in some pose, and in between it is at least as long as the distance.
#pragma once

#include <cstdint>
#include <vector>

#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

class TourBound {
 public:
  explicit TourBound(const SearchSpace& space);

  // For the pose and the unvisited lights of `reach`.
  int actions(Reach reach) const;

 private:
  using Length = std::int16_t;
  static constexpr Length kFar = 16000;  // lengths are cut off here, which keeps them lower bounds

  Length cheapest(int pose, const Length* onward) const;

  size_t stops_;                  // 4 * watched light + facing
  std::vector<Length> distance_;  // by pose and stop
  std::vector<Length> onward_;    // by set and stop: what the rest of the set takes from there; kFar outside the set
};

}  // namespace lightproof

// Estimates the time for a size from the time that earlier work took.
#pragma once

#include <optional>

#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

class Pace {
 public:
  // After each size: the planned work that its finished cases held, their time, and that of its routes.
  void note(double work, double case_seconds, double route_seconds);

  // Nothing where planned work is no guide to time.
  std::optional<double> seconds_for(const SearchSpace& space, int size) const;

 private:
  double work_ = 0;  // of the largest stretch of search so far
  double seconds_ = 0;
  double route_seconds_ = 0;  // the most at one size
};

}  // namespace lightproof

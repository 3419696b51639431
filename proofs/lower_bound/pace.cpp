#include "proofs/lower_bound/pace.hpp"

#include <algorithm>

#include "proofs/lower_bound/cases/case_split.hpp"

namespace lightproof {

void Pace::note(double work, double case_seconds, double route_seconds) {
  route_seconds_ = std::max(route_seconds_, route_seconds);
  if (work < work_) return;
  work_ = work;
  seconds_ = case_seconds;
}

// Planned work counts the procedures' skeletons. Once the slots stop those from multiplying, the time goes to long
// MAINs, presses and routes, which it does not count. In a short stretch it goes to setting up.
std::optional<double> Pace::seconds_for(const SearchSpace& space, int size) const {
  constexpr double kLeastGrowth = 2.5;
  constexpr double kLeastTimedWork = 1 << 16;
  if (work_ < kLeastTimedWork || route_seconds_ > seconds_) return {};
  const double work = work_at(space, size);
  if (work < kLeastGrowth * work_at(space, size - 1)) return {};
  return seconds_ * work / work_;
}

}  // namespace lightproof

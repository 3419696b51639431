#include "proofs/lower_bound/routes/tour_bound.hpp"

#include <algorithm>

namespace lightproof {

TourBound::TourBound(const SearchSpace& space)
    : stops_(4 * space.watched.lights().size()),
      distance_(stops_ * space.graph.size(), kFar),
      onward_(stops_ << space.watched.lights().size(), kFar) {
  const std::vector<int>& lights = space.watched.lights();
  for (size_t i = 0; i < lights.size(); ++i) {
    for (const int target : space.graph.poses_on(lights[i])) {
      size_t entry = 4 * i + target % 4;
      for (const int distance : space.graph.distances_to({target})) {
        distance_[entry] = static_cast<Length>(std::min<int>(distance, kFar));
        entry += stops_;
      }
    }
  }
  for (size_t set = 1; set < size_t{1} << lights.size(); ++set) {
    for (size_t i = 0; i < lights.size(); ++i) {
      const size_t rest = set & ~(size_t{1} << i);
      if (rest == set) continue;
      for (const int pose : space.graph.poses_on(lights[i])) {
        onward_[set * stops_ + 4 * i + pose % 4] = rest == 0 ? Length{0} : cheapest(pose, &onward_[rest * stops_]);
      }
    }
  }
}

TourBound::Length TourBound::cheapest(int pose, const Length* onward) const {
  const Length* distance = &distance_[pose * stops_];
  Length best = kFar;
  for (size_t stop = 0; stop < stops_; ++stop)
    best = std::min(best, static_cast<Length>(distance[stop] + onward[stop]));
  return best;
}

int TourBound::actions(Reach reach) const {
  return visited_all(reach) ? 0 : cheapest(pose_of(reach), &onward_[(reach >> kPoseBits) * stops_]);
}

}  // namespace lightproof

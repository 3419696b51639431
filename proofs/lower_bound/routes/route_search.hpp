// Cores without procedures, by breadth-first search of the states (pose, lights not yet stood on).
//
// Such a core needs an X for each light and no more, so the best ones are the shortest routes over all lights. A state
// is dropped when the actions left are fewer than its unvisited lights or than its TourBound.
#pragma once

#include <optional>

#include "base/deadline.hpp"
#include "proofs/lower_bound/routes/tour_bound.hpp"

namespace lightproof {

class RouteSearch {
 public:
  RouteSearch(const SearchSpace& space, const Deadline& deadline) : space_(space), deadline_(deadline) {}

  // Passes on the shortest winning cores if they cost at most `size`. Returns false if the sink stopped it.
  // Throws LimitReached.
  bool run(int size, const CoreSink& sink);

 private:
  const SearchSpace& space_;
  const Deadline& deadline_;
  std::optional<TourBound> tour_;
  int too_short_ = -1;  // no route has this many actions or fewer
};

}  // namespace lightproof

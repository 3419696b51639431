// Searches the cores with up to two procedures, routes first and Xs afterwards. It needs a level without elevators or
// repeats, where X never changes the route.
#pragma once

#include "proofs/lower_bound/cases/size_search.hpp"
#include "proofs/lower_bound/engine.hpp"
#include "proofs/lower_bound/pace.hpp"
#include "proofs/lower_bound/pruning/look_ahead.hpp"
#include "proofs/lower_bound/pruning/short_helpers.hpp"
#include "proofs/lower_bound/routes/route_search.hpp"
#include "proofs/upper_bound/annealing.hpp"

namespace lightproof {

class SkeletonSearch : public Engine {
 public:
  explicit SkeletonSearch(const Search& search);

  Coverage search(int size) override;
  std::optional<Program> guess(int size, const std::optional<Program>& best) override;
  std::optional<double> seconds_for(int size) const override { return pace_.seconds_for(search_.space, size); }

 private:
  struct OpenCases {
    std::vector<PlannedCase> ours;
    Coverage coverage = Coverage::whole;
  };
  int largest_of_use(int size) const;
  OpenCases open_cases(int size, const LookAhead& ahead, FinishedCases* journal);

  Search search_;
  RouteSearch routes_;
  SizeSearch sizes_;
  Annealing annealing_;
  ClosedAhead closed_ahead_;
  ShortHelpers short_helpers_;
  Pace pace_;
};

}  // namespace lightproof

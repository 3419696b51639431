#include "proofs/lower_bound/cores/core_search.hpp"

#include <cmath>

namespace lightproof {
namespace {

// Roughly the runs, as measured in each scope.
double work_of(const CoreScope& scope, int size) {
  const int free_blocks = size - scope.fewest_procedures;
  if (scope.shortest_only) return std::pow(5, free_blocks);
  return std::pow(6, free_blocks - (scope.routes_first ? 2 : 0));
}

}  // namespace

Coverage CoreSearch::search(int size) {
  const SearchSpace& space = search_.space;
  int longest = 0;
  while (scope_.has_openings() && space.slots.cost(longest + 1) + 2 * scope_.fewest_procedures <= size) ++longest;
  openings_.grow_to(longest, search_.options.deadline);

  const bool calls = space.level.rules.procedures() > 0;
  const auto tour = scope_.routes_first && !calls ? std::make_unique<TourBound>(space) : nullptr;
  const double work = calls ? work_of(scope_, size) : 0;
  const auto [found, coverage] = run_parts(search_, size, {"cores", work}, [&](Share share) {
    CoreWriter writer(search_, walker_, scope_, size, share, tour.get());
    for (const std::vector<Opening>& layer : openings_.by_length()) {
      for (const Opening& opening : layer) writer.begin_with(opening);
    }
    return std::move(writer).result();
  });
  for (const Program& core : found.winners) search_.winners.add_core(core, size);
  return coverage;
}

}  // namespace lightproof

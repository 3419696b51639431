#include "proofs/lower_bound/cores/core_search.hpp"

#include <cmath>

namespace lightproof {

Coverage CoreSearch::search(int size) {
  const SearchSpace& space = search_.space;
  int longest = 0;
  while (scope_.shortest_only && space.slots.cost(longest + 1) + 2 * scope_.fewest_procedures <= size) ++longest;
  openings_.grow_to(longest, search_.options.deadline);

  const bool calls = space.level.rules.procedures() > 0;
  const auto tour = scope_.routes_first && !calls ? std::make_unique<TourBound>(space) : nullptr;
  const double work =
      calls ? std::pow(scope_.shortest_only ? 5 : 6, size - scope_.fewest_procedures - (scope_.routes_first ? 2 : 0))
            : 0;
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

// Finds good programs early, among the loops of a later size that are most likely to win. It only gives upper bounds.
//
// Most long optima are loops whose body is mostly calls, of a helper that seldom leaves the robot where it was.
#pragma once

#include <optional>

#include "proofs/lower_bound/cases/size_search.hpp"

namespace lightproof {

// Takes about a tenth of the time that `size` will. Returns the cheapest core that it meets and that costs at most
// `limit`.
std::optional<Program> likely_winner(const SearchSpace& space, SizeSearch& search, int size, int limit);

}  // namespace lightproof

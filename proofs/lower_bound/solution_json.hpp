#pragma once

#include "base/json.hpp"
#include "proofs/lower_bound/solve.hpp"

namespace lightproof {

// The verdict's fields, with the list of programs and the counts.
Json solution_json(const Level& level, const Solution& solution);

}  // namespace lightproof

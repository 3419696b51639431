// A number of quarter turns to the right, one-hot. A facing is one too, counted from north.
#pragma once

#include <array>

#include "smt/cnf.hpp"

namespace lightproof::smt {

using Quarters = std::array<Literal, 4>;

inline constexpr Quarters kNoTurn = {kTrue, kFalse, kFalse, kFalse};

Quarters sum(Cnf& cnf, const Quarters& a, const Quarters& b);

// No turn, unless the test holds.
Quarters only_if(Cnf& cnf, Literal test, const Quarters& turn);

}  // namespace lightproof::smt

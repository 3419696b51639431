// Decides one case: ask Z3, replay its model in the simulator, and tighten the formula if the model does not win.
#pragma once

#include "smt/board.hpp"
#include "smt/shapes.hpp"
#include "smt/watchdog.hpp"

namespace lightproof::smt {

enum class Finding {
  no_route,   // no skeleton stands on every light, so the case is closed at every size
  no_winner,  // closed at this size
  winner,
  too_large,
  unknown,
};

struct CaseResult {
  Finding finding = Finding::unknown;
  Program core;
  std::uint64_t effort = 0;
  std::string error;  // if Z3 failed
};

struct Allowance {
  std::uint64_t effort = 0;
  size_t literals = 0;
  const Watchdog::Leash& leash;
};

// `has_route` skips the first stage, for a case that a smaller size has already seen pass it. Throws what
// Cnf and Z3Solver do.
CaseResult decide_case(Z3Solver& solver, const Level& level, const Board& board, const Lengths& lengths, int size,
                       bool has_route, const Allowance& allowance);

}  // namespace lightproof::smt

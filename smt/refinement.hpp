// Decides one case: ask Z3, replay its model in the simulator, and tighten the formula if the model does not win.
#pragma once

#include "smt/board.hpp"
#include "smt/decided_cases.hpp"
#include "smt/shapes.hpp"
#include "smt/watchdog.hpp"

namespace lightproof::smt {

enum class Finding {
  no_route,   // no skeleton stands on every light, so the case is closed at every size
  no_winner,  // closed at this size
  winner,
  too_large,
  long_run,  // some program runs for more steps than are unrolled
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

// Throws what Cnf and Z3Solver do.
CaseResult decide_case(Z3Solver& solver, const Level& level, const Board& board, const Lengths& lengths, int size,
                       Known known, const Allowance& allowance);

}  // namespace lightproof::smt

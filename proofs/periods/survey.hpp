// Every loop 1/BODY1 on every small flat map, from every start, with every set of lights.
//
// Three things are left out, as they change no run's presses or periods: J, which does nothing on a flat map; starts
// that do not face north, which are covered by the turned map; and bodies that are no shorter than one with the same
// effect (X after a turn, XXX, LR, RL, RR, LLL).
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/verdict.hpp"
#include "smt/period_lemmas.hpp"

namespace lightproof {

using smt::NetTurn;

struct Scope {
  int width = 5;
  int height = 5;
  int body = 10;  // blocks, without the closing call
};

struct Witness {
  Level level;
  Program program;
  int periods = 0;
};

// Shorter body first, then smaller map.
bool smaller(const Witness& a, const Witness& b);

struct Survey {
  std::uint64_t runs = 0;
  // By net turn: for each map, the smallest run to win later than all before it. So for any bound, the smallest
  // counterexample is among these.
  std::array<std::vector<Witness>, 3> late_wins;
  std::optional<Witness> late_repeat;     // no state comes round within 8 times the area
  std::optional<Witness> position_moves;  // on a quarter turn, the position after 8 periods is not that after 4
  std::optional<Witness> narrow_moves;    // likewise for the lemma on narrow grids
};

struct SurveyOptions {
  Scope scope;
  int threads = 0;
  Deadline deadline;
  std::function<void(double fraction)> progress;
  bool every_body = false;  // leaves out no body over F, L, R and X
};

// Throws LimitReached.
Survey survey_flat_maps(const SurveyOptions& options);

// The scope of late_repeat_on_hills.
inline constexpr Scope kHillScope = {2, 2, 6};

// All maps of that size with holes and heights 0 to 2, with J, under both light rules.
std::optional<Witness> late_repeat_on_hills(int most_body);

// The smallest flat level in scope on which this body wins in exactly `periods`.
std::optional<Witness> level_for_body(const Blocks& body, int periods, const Scope& scope);

}  // namespace lightproof

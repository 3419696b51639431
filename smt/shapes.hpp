// The cases that Z3 decides: one for each shape of core and each length of its routines without their Xs.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/core.hpp"
#include "model/level.hpp"

namespace lightproof::smt {

// A routine calls only procedures with higher numbers, and P1 is the body. Those of length 0 come last, and are not
// used.
struct Lengths {
  bool loops = false;  // MAIN and the body then end with a call of the body, which is not counted
  CoreLengths blocks{};
  std::array<std::optional<int>, kRoutines> links{};  // where it is fixed, how many of those blocks are not turns

  int total() const;
  int procedures() const;
  int cost(const Slots& slots, const CoreLengths& presses = {}) const;
  std::string name() const;
  auto operator<=>(const Lengths&) const = default;
};

// Whether X leaves the route alone, and a program is made of routines.
inline bool cores_serve(const Level& level) { return !level.rules.repeats() && !level.has_elevators(); }

// Every shortest winner of at most `size` blocks has a core in one of these. Short skeletons come first.
std::vector<Lengths> lengths_within(const Level& level, int size);

// In a shortest winner.
int longest_run_of_turns(const Rules& rules);

// A case in parts, by the links of its procedures. Their turns then take no steps.
std::vector<Lengths> split_by_links(const Rules& rules, const Lengths& whole);

}  // namespace lightproof::smt

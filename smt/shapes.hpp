// The cases that Z3 decides: one for each shape of core and each length of its routines without their Xs.
#pragma once

#include <array>
#include <compare>
#include <string>
#include <vector>

#include "model/core.hpp"
#include "model/level.hpp"

namespace lightproof::smt {

// P1 is the body, and P2 the helper, which calls nothing. A procedure of length 0 is not used.
struct Lengths {
  bool loops = false;           // MAIN and the body then end with a call of the body, which is not counted
  std::array<int, 3> blocks{};  // MAIN, body, helper

  int total() const { return blocks[0] + blocks[1] + blocks[2] + (loops ? 2 : 0); }
  int cost(const Slots& slots, const std::array<int, 3>& presses = {}) const;
  std::string name() const;
  auto operator<=>(const Lengths&) const = default;
};

// Every shortest winner of at most `size` blocks has a core in one of these. Short skeletons come first.
std::vector<Lengths> lengths_within(const Level& level, int size);

}  // namespace lightproof::smt

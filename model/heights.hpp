// The simulator's rules about heights.
#pragma once

#include "model/rules.hpp"

namespace lightproof {

// Whether F or J steps onto a tile that is this much higher.
constexpr bool passes(Block move, int rise, JumpDown rule) {
  if (move == Block::forward) return rise == 0;
  return rise == 1 || (rule == JumpDown::one ? rise == -1 : rise < 0);
}

inline constexpr int kHighestLift = 5;

// An elevator's height after an X.
constexpr int lifted(int height) { return (height + 2) % (kHighestLift + 1); }

// All that it can ever have.
constexpr std::array<int, 4> lift_heights(int first) {
  return {first, lifted(first), lifted(lifted(first)), lifted(lifted(lifted(first)))};
}

}  // namespace lightproof

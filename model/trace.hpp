// A run told period by period.
#pragma once

#include <functional>

#include "model/simulator.hpp"

namespace lightproof {

// The lead-in, or one period. A run without a loop is all lead-in.
struct Stage {
  int period = 0;  // 0 for the lead-in
  Blocks blocks;   // those carried out, calls and repeats aside
  State end;
  bool last = false;
};

// As simulate, and passes on each stage as it ends.
Playthrough trace_stages(const Level& level, const Program& program, const std::function<void(const Stage&)>& visit);

}  // namespace lightproof

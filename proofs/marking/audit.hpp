// Checks what a level's author claims: that its solution wins and is shortest, and that its par can be met.
#pragma once

#include <string>
#include <vector>

#include "proofs/lower_bound/solve.hpp"

namespace lightproof {

struct Finding {
  std::string kind;  // solution-fails, shorter-exists, par-too-low, unsolvable
  std::string cause;
};

struct Audit {
  Solution solution;
  std::vector<Finding> faults;
  std::vector<std::string> undecided;  // what a limit left open
};

Audit audit(const Level& level, SolveOptions options = {});

}  // namespace lightproof

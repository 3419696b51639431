// Whether a level can be won without what it is meant to teach.
#pragma once

#include "proofs/lower_bound/solve.hpp"

namespace lightproof {

struct RequirementCheck {
  std::optional<Program> evasion;  // does without, and wins within the par, or with no par within the slots
  Stop stop = Stop::none;          // if there is none, what left the question open

  bool met() const { return !evasion && stop == Stop::none; }
};

// Takes the deadline and the threads from `options`.
RequirementCheck check_requirement(const Level& level, Requirement requirement, const SolveOptions& options);

}  // namespace lightproof

// Divides the cores with procedures into cases, and cases into tasks. Depends on the level and the size alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proofs/lower_bound/cases/rings.hpp"

namespace lightproof {

struct PlannedCase {
  Case one;
  double work = 0;                 // an estimate, in pairs of skeletons with the shortest MAIN
  int size = 0;                    // to search it at, which may be more than is needed
  std::optional<RingShare> rings;  // if it goes by them, those that it holds
  int task_length = 0;             // of the prefixes that threads share out

  std::string name() const;
};

// Each covers every core with procedures and a cost of at most `size`, cheap cases first. Whole ones have no prefix.
std::vector<PlannedCase> whole_cases(const SearchSpace& space, int size);
std::vector<PlannedCase> split_into_cases(const SearchSpace& space, int size);
std::vector<Case> cases_for_checkers(const SearchSpace& space, int size);  // which have no rings

// The work of those cases together, without listing them.
double work_at(const SearchSpace& space, int size);

}  // namespace lightproof

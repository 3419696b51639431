// Divides the cores with procedures into cases, and cases into tasks. Depends on the level and the size alone.
#pragma once

#include <vector>

#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

struct PlannedCase {
  Case one;
  double work = 0;      // an estimate, in pairs of skeletons with the shortest MAIN
  int task_length = 0;  // of the prefixes that threads share out
};

// Covers every core with procedures and a cost of at most `size`. Cheap shapes come first.
std::vector<PlannedCase> split_into_cases(const SearchSpace& space, int size);

// The work of those cases together, without listing them.
double work_at(const SearchSpace& space, int size);

}  // namespace lightproof

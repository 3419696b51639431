// Divides the cores with procedures into cases, and cases into tasks. Depends on the level and the size alone.
#pragma once

#include <vector>

#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

struct PlannedCase {
  Case one;
  double work = 0;      // an estimate, in pairs of skeletons with the shortest MAIN
  int size = 0;         // to search it at, which may be more than is needed
  int task_length = 0;  // of the prefixes that threads share out
};

// The search keeps the bodies of a ring together; a checker has no rings, and gets finer cases.
enum class SplitFor { search, checker };

// Both cover every core with procedures and a cost of at most `size`, cheap cases first. Whole ones have no prefix.
std::vector<PlannedCase> whole_cases(const SearchSpace& space, int size, SplitFor purpose = SplitFor::search);
std::vector<PlannedCase> split_into_cases(const SearchSpace& space, int size, SplitFor purpose = SplitFor::search);

// The work of those cases together, without listing them.
double work_at(const SearchSpace& space, int size);

}  // namespace lightproof

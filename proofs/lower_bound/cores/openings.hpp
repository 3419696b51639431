// The blocks with which MAIN can begin, up to its first call, found breadth first.
//
// They are carried out once. So if two openings end in the same situation, the shorter or the first serves for both.
#pragma once

#include <unordered_map>
#include <vector>

#include "base/deadline.hpp"
#include "proofs/lower_bound/kernels/walker.hpp"
#include "proofs/lower_bound/pruning/rewrite_rules.hpp"

namespace lightproof {

struct Opening {
  Blocks blocks;
  const Situation* end = nullptr;
};

class Openings {
 public:
  Openings(const Rules& rules, const Walker& walker, Ties ties);

  // Throws LimitReached.
  void grow_to(int length, const Deadline& deadline);

  const std::vector<std::vector<Opening>>& by_length() const { return layers_; }

 private:
  Blocks actions_;
  const Walker& walker_;
  Ties ties_;
  std::unordered_map<Situation, size_t, Situation::Hash> shortest_;
  std::vector<std::vector<Opening>> layers_;
  size_t bytes_ = 0;
};

}  // namespace lightproof

// Searches programs with repeats by playing them. So it serves elevators too, and can list every winner.
//
// It plays each shape with a set of counts for each repeat, and takes the least of each. If a repeat's rounds have by
// then gone through a cycle, the counts that differ by whole cycles end alike and pass through nothing new, so they
// stay in the set. The others are split off and played later. A winner has an X, and a shortest one no needless turns.
#pragma once

#include "proofs/lower_bound/engine.hpp"
#include "proofs/lower_bound/kernels/walker.hpp"

namespace lightproof {

class CountSearch : public Engine {
 public:
  // With `shortest_only` off, it also finds winners that could be shortened.
  CountSearch(const Search& search, bool shortest_only)
      : search_(search), shortest_only_(shortest_only), walker_(search.space.level, search.space.graph) {}

  Coverage search(int size) override;

 private:
  bool worth_playing(BlocksView shape) const;

  Search search_;
  bool shortest_only_;
  Walker walker_;
};

}  // namespace lightproof

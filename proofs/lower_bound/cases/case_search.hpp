// One thread's pipeline: the sieve, then MAIN for the bodies that are left, then Xs for the skeletons that are left.
#pragma once

#include <cstdint>

#include "proofs/lower_bound/cases/main_search.hpp"
#include "proofs/lower_bound/kernels/sieve.hpp"
#include "proofs/lower_bound/pruning/press_placement.hpp"

namespace lightproof {

// Counts that only a change of behaviour can alter.
struct SearchCounts {
  std::uint64_t frames = 0;     // pairs of a helper's and a body's skeleton
  std::uint64_t skeletons = 0;  // whole ones that visit all watched lights

  std::uint64_t plain_loops = 0;  // those among them that loop without a helper

  SearchCounts& operator+=(const SearchCounts& more) {
    frames += more.frames;
    skeletons += more.skeletons;
    plain_loops += more.plain_loops;
    return *this;
  }
};

class CaseSearch {
 public:
  CaseSearch(const SearchSpace& space, const VectorKernels& kernels, const Deadline& deadline)
      : space_(space),
        deadline_(deadline),
        tables_(space, kernels),
        sieve_(space, tables_, kernels),
        main_search_(space, tables_, deadline),
        placement_(space) {}

  // Passes on the case's winning cores that cost at most `size`, until the sink stops it. Throws LimitReached.
  SearchCounts run(const Case& one, int size, const CoreSink& sink);

 private:
  bool search_bodies(BlocksView helper, BlocksView start, int length, int size, const CoreSink& sink);

  const SearchSpace& space_;
  const Deadline& deadline_;
  EffectTables tables_;
  Sieve sieve_;
  MainSearch main_search_;
  PressPlacement placement_;
  std::vector<MainBudget> budgets_;  // by the number of calls in the body
  SearchCounts counts_;
};

}  // namespace lightproof

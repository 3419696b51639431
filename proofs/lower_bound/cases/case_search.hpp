// One thread's pipeline: a sieve, then MAIN for the bodies that are left, then Xs for the skeletons that are left.
#pragma once

#include <cstdint>

#include "proofs/lower_bound/cases/case_split.hpp"
#include "proofs/lower_bound/cases/loop_sieve.hpp"
#include "proofs/lower_bound/cases/main_search.hpp"
#include "proofs/lower_bound/kernels/sieve.hpp"
#include "proofs/lower_bound/pruning/press_placement.hpp"

namespace lightproof {

// Counts that only a change of behaviour can alter.
struct SearchCounts {
  std::uint64_t frames = 0;     // pairs of a helper's skeleton and a body's, or a ring
  std::uint64_t bodies = 0;     // those that a sieve left
  std::uint64_t skeletons = 0;  // whole ones that visit all watched lights

  std::uint64_t plain_loops = 0;  // those among them that loop without a helper

  SearchCounts& operator+=(const SearchCounts& more) {
    frames += more.frames;
    bodies += more.bodies;
    skeletons += more.skeletons;
    plain_loops += more.plain_loops;
    return *this;
  }
};

class CaseSearch {
 public:
  CaseSearch(const SearchSpace& space, const VectorKernels& kernels, const Deadline& deadline);

  // Passes on the case's winning cores that cost at most its size, until the sink stops it. Throws LimitReached.
  // It also stops at the skeleton after `most_skeletons`.
  SearchCounts run(const PlannedCase& plan, const CoreSink& sink, std::uint64_t most_skeletons = UINT64_MAX);

 private:
  bool search_loops(BlocksView helper, BlocksView start, const std::optional<RingShare>& rings);
  bool search_finite(BlocksView helper, BlocksView start);
  size_t fitting_bodies(BlocksView start, const SkeletonWords::Endings& groups) const;
  FinishingBound bound_for(BlocksView helper, const MainBudget& budget);
  bool search_mains(BlocksView helper, BlocksView body, const FinishingBound& bound);

  const SearchSpace& space_;
  const Deadline& deadline_;
  EffectTables tables_;
  Sieve sieve_;
  LoopSieve loop_sieve_;
  Finishing by_actions_;
  Finishing by_letters_;
  Blocks finishing_helper_;  // the one that by_letters_ has
  MainSearch main_search_;
  PressPlacement placement_;
  const Case* case_ = nullptr;
  const CoreSink* sink_ = nullptr;
  std::vector<MainBudget> budgets_;  // by the number of calls in the body
  std::uint64_t most_skeletons_ = 0;
  SearchCounts counts_;
};

}  // namespace lightproof

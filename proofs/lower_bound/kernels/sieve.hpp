// Discards, many at a time, the bodies for which no finite MAIN takes the robot to every watched light.
//
// It follows the same steps and bounds as MainSearch, but keeps no record of MAIN and errs only towards keeping a body.
#pragma once

#include <span>
#include <vector>

#include "proofs/lower_bound/pruning/finishing.hpp"
#include "proofs/lower_bound/pruning/lead_ins.hpp"

namespace lightproof {

// With a longer MAIN, states recur so often that MainSearch's memo beats the sieve.
inline constexpr int kLongestSievedMain = 7;

class Sieve {
 public:
  Sieve(const SearchSpace& space, const EffectTables& tables, const VectorKernels& kernels)
      : space_(space), tables_(tables), kernels_(kernels) {}

  // The endings that are left, sorted. Valid until the next call.
  std::span<const PackedWord> sift(const BodyTables& bodies, std::span<const PackedWord> endings,
                                   const MainBudget& budget, const FinishingBound& bound,
                                   const std::vector<LeadIn>& lead_ins);

 private:
  Lanes lanes_at(int depth);
  Lanes start_lanes(std::span<const PackedWord> endings, Reach reach);
  void take_step(const Lanes& lanes, LaneStep step, const MainCounts& main, int depth);
  void keep(size_t opened) { open_.insert(open_.end(), opened_.data(), opened_.data() + opened); }

  const SearchSpace& space_;
  const EffectTables& tables_;
  VectorKernels kernels_;
  const MainBudget* budget_ = nullptr;
  FinishingBound bound_;
  BodyTables bodies_;
  size_t capacity_ = 0;
  std::vector<Reach> lanes_;
  std::vector<PackedWord> opened_;
  std::vector<PackedWord> open_;
};

}  // namespace lightproof

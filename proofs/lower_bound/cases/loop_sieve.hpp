// Discards the bodies that no lead-in takes round the watched lights in a loop, for the helper that the tables have
// now.
//
// The orbit kernel decides: it follows each body from each entry until its pose recurs. Where it takes less time, the
// ring kernel goes first. That keeps whatever the other would, so the result is the same on every processor.
//
// A body of turns alone is discarded too. Its loop presses on one tile, so an X in place of the call that enters it
// would win with fewer blocks.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "proofs/lower_bound/cases/rings.hpp"
#include "proofs/lower_bound/kernels/ring_sieve.hpp"
#include "proofs/lower_bound/pruning/loop_entries.hpp"

namespace lightproof {

class LoopSieve {
 public:
  struct Sifted {
    std::vector<LongWord> endings;  // those that are left, sorted
    size_t frames = 0;
  };

  LoopSieve(const SearchSpace& space, EffectTables& tables, const VectorKernels& kernels);

  // Both take lead-ins of up to `longest` blocks. The result is valid until the next call.
  const Sifted& sift_rings(const Case& one, const RingShare& share, int longest);
  const Sifted& sift_words(const Case& one, BlocksView start, int longest);

 private:
  std::span<const Reach> entries_for(const Case& one, int calls, int longest);
  Rings& lister_for(const RingShare& share) { return rings_[std::min(share.calls, kCallsOwed)]; }
  bool rings_pay(const Case& one, std::span<const Reach> entries) const;
  const std::vector<LongWord>& open_bodies(const Case& one, const RingShare& share, std::span<const Reach> entries);
  void take_open_bodies(const Case& one, const RingShare& share, std::span<const Reach> entries);
  void take_words(const Case& one, BlocksView start, const RingShare& share);
  void follow_orbits(const Case& one, BlocksView start, std::span<const Reach> entries);
  const Sifted& tidied(BlocksView start);

  const SearchSpace& space_;
  EffectTables& tables_;
  VectorKernels kernels_;
  LoopEntries entries_;
  std::array<Rings, kCallsOwed + 1> rings_;  // each keeps its last list
  RingSieve ring_sieve_;
  std::vector<LongWord> open_bodies_;
  std::vector<PackedWord> candidates_;  // for the orbit kernel
  std::vector<std::uint32_t> lanes_;
  Sifted sifted_;
};

}  // namespace lightproof

// Discards the bodies that no lead-in takes round the watched lights in a loop, for one helper at a time.
//
// The orbit kernel decides: it follows each body from each entry until its pose recurs. Where it takes less time, the
// ring kernel goes first. That keeps whatever the other would, so the result is the same on every processor.
//
// A body of turns alone is discarded too. Its loop presses on one tile, so an X in place of the call that enters it
// would win with fewer blocks.
#pragma once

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
  // Kept from one helper to the next.
  struct Lists {
    Rings rings;
    Rings::Kind kind;  // of the endings
    Blocks start;
    std::vector<PackedWord> endings;
  };

  Lists& lists_for(const Rings::Kind& kind) { return lists_[std::min(kind.share.calls, kCallsOwed)]; }
  std::span<const Reach> entries_for(const Rings::Kind& kind, int longest);
  bool rings_pay(const Rings::Kind& kind, std::span<const Reach> entries) const;
  void add_open_bodies(const Rings::Kind& kind, std::span<const Reach> entries, std::vector<LongWord>& bodies);
  std::span<const PackedWord> left_by_rings(const Rings::Kind& kind, std::span<const Reach> entries);
  std::span<const PackedWord> all_endings(const Rings::Kind& kind, BlocksView start);
  void follow_orbits(const Rings::Kind& kind, BlocksView start, std::span<const PackedWord> endings,
                     std::span<const Reach> entries);
  const Sifted& tidied(BlocksView start);

  const SearchSpace& space_;
  EffectTables& tables_;
  VectorKernels kernels_;
  LoopEntries entries_;
  std::vector<Lists> lists_;
  RingSieve ring_sieve_;
  std::vector<PackedWord> left_by_rings_;
  std::vector<std::uint32_t> lanes_;
  Sifted sifted_;
};

}  // namespace lightproof

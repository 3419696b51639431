// Discards the rings that no entry takes round every watched light, for one helper at a time.
//
// On a large map it follows only the tiles nearest to the start, and credits a run that leaves them with every light.
// That can only keep more bodies.
#pragma once

#include "proofs/lower_bound/cases/rings.hpp"
#include "proofs/lower_bound/kernels/effect_tables.hpp"
#include "proofs/lower_bound/kernels/ring_kernel.hpp"

namespace lightproof {

class RingSieve {
 public:
  RingSieve(const SearchSpace& space, const EffectTables& tables, RingKernel kernel);

  // About how many lanes of the orbit kernel take as long as one ring.
  size_t cost() const;

  // For each ring, as the kernel gives them, with the helper that the tables have now. Valid until the next call.
  std::span<const std::uint16_t> open_links(std::span<const Ring> rings, bool has_helper,
                                            std::span<const Reach> entries);

 private:
  void set_step(int step, const Reach* table);

  const EffectTables& tables_;
  RingKernel kernel_;
  std::vector<int> places_;          // those that are followed, by lane
  std::vector<std::uint8_t> lanes_;  // by place; all others share the lane after those
  RingTables planes_;
  std::vector<std::uint16_t> open_links_;
};

}  // namespace lightproof

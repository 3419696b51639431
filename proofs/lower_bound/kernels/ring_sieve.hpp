// Discards the rings that no lead-in takes round every watched light, for one helper at a time.
//
// It tracks only the first seven of those lights, and credits a pose with all that any lead-in to it visits. On a large
// map it follows only the tiles nearest to the start, and credits a run that leaves them with every light. All three
// can only keep more bodies.
#pragma once

#include "proofs/lower_bound/cases/rings.hpp"
#include "proofs/lower_bound/kernels/effect_tables.hpp"
#include "proofs/lower_bound/kernels/ring_kernel.hpp"

namespace lightproof {

class RingSieve {
 public:
  RingSieve(const SearchSpace& space, const EffectTables& tables, RingKernel kernel);

  // Takes the helper that the tables have now, if there is one, and lead-ins of up to `longest` blocks.
  void prepare(const Rings::Kind& kind, int longest);

  // For each ring, as the kernel gives them. Valid until the next call.
  std::span<const std::uint16_t> open_links(std::span<const Ring> rings);

 private:
  struct LeadIn {
    Reach reach = 0;
    int owed = 0;  // calls of the helper
  };

  // Byte n has the lights that are dark after every lead-in to a pose that owes at most n calls, or kNoEntry too.
  using Ends = std::uint32_t;

  void set_step(int step, const Reach* table);
  size_t find_lead_ins(const Rings::Kind& kind, int longest);

  const SearchSpace& space_;
  const EffectTables& tables_;
  RingKernel kernel_;
  std::vector<int> places_;          // those that are followed, by lane
  std::vector<std::uint8_t> lanes_;  // by place; all others share the lane after those
  RingTables planes_;
  std::vector<LeadIn> lead_ins_;
  std::vector<Ends> ends_;  // by pose
  std::vector<std::uint16_t> open_links_;
};

}  // namespace lightproof

// Discards the rings that no lead-in takes round every watched light, for one helper at a time.
//
// It tracks only the first seven of those lights, and credits a pose with all that any lead-in to it visits. Both can
// only keep more bodies.
#pragma once

#include "proofs/lower_bound/kernels/effect_tables.hpp"
#include "proofs/lower_bound/kernels/ring_kernel.hpp"

namespace lightproof {

class RingSieve {
 public:
  RingSieve(const SearchSpace& space, const EffectTables& tables, RingKernel kernel);

  // Takes the helper that the tables have now, if there is one, and lead-ins of up to `longest` blocks.
  void prepare(bool has_helper, int longest);

  // For each ring, as the kernel gives them. Valid until the next call.
  std::span<const std::uint16_t> open_links(std::span<const Ring> rings);

 private:
  struct LeadIn {
    Reach reach = 0;
    int calls = 0;  // up to two
  };

  void set_step(int step, const Reach* table);
  void find_entries(bool has_helper, int longest);
  void enter(LeadIn lead_in);

  const SearchSpace& space_;
  const EffectTables& tables_;
  RingKernel kernel_;
  RingTables planes_;
  std::vector<LeadIn> lead_ins_;
  std::vector<std::uint16_t> open_links_;
};

}  // namespace lightproof

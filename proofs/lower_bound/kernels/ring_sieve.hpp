// Discards the rings that no lead-in takes round every watched light, for one helper at a time.
//
// It tracks only the first seven of those lights, and credits a pose with all that any lead-in to it visits. Both can
// only keep more bodies.
#pragma once

#include "proofs/lower_bound/cases/rings.hpp"
#include "proofs/lower_bound/kernels/effect_tables.hpp"
#include "proofs/lower_bound/kernels/ring_kernel.hpp"
#include "proofs/lower_bound/pruning/main_budget.hpp"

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

  void set_step(int step, const Reach* table);
  void find_entries(const Rings::Kind& kind, int longest);
  void enter(LeadIn lead_in);

  const SearchSpace& space_;
  const EffectTables& tables_;
  RingKernel kernel_;
  RingTables planes_;
  std::vector<LeadIn> lead_ins_;
  std::array<Planes, kCallsOwed + 1>
      ends_;  // by the calls that they owe at most, what the lead-ins to each pose leave dark
  std::vector<std::uint16_t> open_links_;
};

}  // namespace lightproof

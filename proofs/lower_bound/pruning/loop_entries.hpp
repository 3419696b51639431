// Where MAIN can be when it enters a loop. This does not depend on the body, so it is searched once a helper.
//
// It tracks only the first seven watched lights, and credits a pose with all that any lead-in to it visits. Both can
// only keep more bodies.
#pragma once

#include <span>
#include <vector>

#include "proofs/lower_bound/kernels/effect_tables.hpp"

namespace lightproof {

class LoopEntries {
 public:
  struct Limits {
    int longest = 0;  // in blocks
    bool has_helper = false;
    int calls_owed = 0;  // of the helper
  };

  LoopEntries(const SearchSpace& space, const EffectTables& tables)
      : space_(space), tables_(tables), ends_(space.graph.size(), ~Ends{0}) {}

  // One for each pose, with the helper that the tables have now. Valid until the next call.
  std::span<const Reach> find(const Limits& limits);

 private:
  struct LeadIn {
    Reach reach = 0;
    int owed = 0;
  };

  // Byte n has the lights that are dark after every lead-in to a pose that owes at most n calls, or kNoEntry too.
  using Ends = std::uint32_t;

  size_t find_lead_ins(const Limits& limits);

  const SearchSpace& space_;
  const EffectTables& tables_;
  std::vector<LeadIn> lead_ins_;
  std::vector<Ends> ends_;  // by pose
  std::vector<Reach> entries_;
};

}  // namespace lightproof

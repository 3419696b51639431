// The bodies of loops, in sets that go round the same ring and differ only in where they enter it.
//
// Join a body's end to its start, and it is a ring of links: each a run of turns, and then a step that is F, J or the
// helper. The turns at the join add up to one run. What a ring does from every pose is worked out once for all its
// bodies. A body of turns alone has no ring.
#pragma once

#include <algorithm>
#include <span>

#include "proofs/lower_bound/kernels/ring_kernel.hpp"
#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {

inline constexpr std::array kSteps = {Block::forward, Block::jump, kHelperCall};

inline bool rings_follow_whole_map(const PoseGraph& graph) { return graph.size() <= 4 * kMostRingTiles; }

// Whether the loops of these lengths are shared out by their rings. It depends on no processor, so that shards agree.
inline bool goes_by_rings(const PoseGraph& graph, const Case& one) {
  return one.shape == Shape::loop && one.body <= kMostLinks && rings_follow_whole_map(graph);
}

// Some of the rings of a case.
struct RingShare {
  int calls = 0;  // of the helper; from kCallsOwed on, that many or more
  int part = 0;
  int parts = 1;

  // A body is in the share if this gives `calls` for its own.
  int counted(int calls_in_body) const { return std::min(calls_in_body, std::max(calls, kCallsOwed)); }

  bool operator==(const RingShare&) const = default;
};

class Rings {
 public:
  struct Kind {
    int length = 0;  // of the bodies
    bool has_helper = false;
    RingShare share;

    bool operator==(const Kind&) const = default;
  };

  explicit Rings(const SearchSpace& space) : space_(space) {}

  // Every body that no rewrite rule applies to is in a ring of one share. Valid until the kind changes.
  std::span<const Ring> of(const Kind& kind);

  // Appends those of a ring's bodies that enter it at the links with a bit in `links`.
  void add_bodies(const Ring& ring, unsigned links, std::vector<LongWord>& bodies) const;

 private:
  class Lister;

  struct Spelling {
    LongWord word = 0;
    int length = 0;
    int state = 0;  // of the rewrite rules' automaton
  };

  Spelling extended(Spelling spelling, BlocksView blocks) const;
  void spell(const Ring& ring, int link, int links_left, const Turn& first, const Spelling& start,
             std::vector<LongWord>& bodies) const;

  const SearchSpace& space_;
  Kind kind_;
  std::vector<Ring> rings_;
};

}  // namespace lightproof

// The bodies of loops, in sets that go round the same ring and differ only in where they enter it.
//
// Join a body's end to its start, and it is a ring of links: each a run of turns, and then a step that is F, J or the
// helper. The turns at the join add up to one run. What a ring does from every pose is worked out once for all its
// bodies.
//
// A body of turns alone has no ring, and is not listed. Its loop presses on one tile, so an X in place of the call
// that enters it would win with fewer blocks.
#pragma once

#include <span>

#include "proofs/lower_bound/kernels/ring_kernel.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

inline constexpr std::array kSteps = {Block::forward, Block::jump, kHelperCall};

inline bool rings_follow_whole_map(const PoseGraph& graph) { return graph.size() <= 4 * kMostRingTiles; }

// Whether the loops of these lengths are listed by their rings. It depends on no processor, so that shards agree.
bool goes_by_rings(const SearchSpace& space, const Case& one, int size);

// Some of the rings of a case.
struct RingShare {
  int calls = 0;  // of the helper; kCallsOwed stands for more too
  int part = 0;
  int parts = 1;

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

  // Those of a ring's bodies that enter it at the links with a bit in `links`, sorted.
  std::vector<Blocks> bodies(const Ring& ring, unsigned links) const;

 private:
  class Lister;

  void spell(const Ring& ring, int link, int links_left, const Turn& first, const Blocks& start,
             std::vector<Blocks>& bodies) const;

  const SearchSpace& space_;
  Kind kind_;
  std::vector<Ring> rings_;
};

}  // namespace lightproof

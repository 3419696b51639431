// Highway compiles this file once for each instruction set.
#include "proofs/lower_bound/kernels/ring_kernel.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "proofs/lower_bound/kernels/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "proofs/lower_bound/kernels/ring_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "proofs/lower_bound/kernels/planes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lightproof::HWY_NAMESPACE {
namespace {

template <class Plane>
class RingRun {
 public:
  explicit RingRun(const RingTables& tables) {
    for (int facing = 0; facing < 4; ++facing) {
      for (int step = 0; step < 3; ++step) {
        const StepPlanes& given = tables.steps[step];
        steps_[step].maps[facing] = {Plane::load(given.next.by_facing[facing].data()),
                                     Plane::load(given.dark.by_facing[facing].data())};
        steps_[step].quarters = given.quarters;
      }
      entries_[0][facing] = Plane::all_ones();
      for (unsigned ways = 1; ways < 16; ++ways) {
        const Plane one_way = Plane::load(tables.entries.by_facing[(facing - std::countr_zero(ways)) & 3].data());
        entries_[ways][facing] = entries_[ways & (ways - 1)][facing] & one_way;
      }
    }
  }

  HWY_INLINE unsigned open_links(const Ring& ring) {
    const Table& once = follow_links(ring);
    Plane later[4];
    if (once.quarters % 2 == 1) {
      once.quarters == 1 ? follow_for_ever<1>(once, later) : follow_for_ever<3>(once, later);
    } else {
      once.quarters == 2 ? follow_for_ever<2>(once, later) : follow_for_ever<0>(once, later);
    }
    return look_back(ring, once.quarters, later);
  }

 private:
  struct Map {
    Plane next;
    Plane dark;
  };

  struct Table {
    Map maps[4];  // by the facing at its start
    int quarters = 0;
  };

  static HWY_INLINE Map joined(const Map& first, const Map& second) {
    return {second.next[first.next], first.dark & second.dark[first.next]};
  }

  // Neighbouring rings begin alike, so the tables of their beginnings are kept.
  HWY_INLINE const Table& follow_links(const Ring& ring) {
    const int shared = std::min(last_.count, std::countr_zero(ring.links ^ last_.links) / 4);
    last_ = ring;
    for (int at = shared; at < ring.count; ++at) {
      const Table& step = steps_[ring.link(at) / 4];
      const int turned = turned_[at] = (ring.link(at) + (at == 0 ? 0 : after_[at - 1].quarters)) & 3;
      for (int facing = 0; facing < 4; ++facing) {
        const Map& second = step.maps[(facing + turned) & 3];
        after_[at].maps[facing] = at == 0 ? second : joined(after_[at - 1].maps[facing], second);
      }
      after_[at].quarters = (turned + step.quarters) & 3;
    }
    return after_[ring.count - 1];
  }

  // Doubles the maps until that adds no light. Then their lights stay dark however often they are followed.
  template <int kCount>
  static HWY_INLINE void settle(Map (&maps)[kCount]) {
    // In a single vector a doubling costs less than a test that goes either way.
    constexpr int kUntested = Plane::kVectors > 1 ? 1 : kCount == 1 ? 2 : 3;
    for (int round = 0; round < kUntested; ++round) {
      for (Map& map : maps) map = joined(map, map);
    }
    for (;;) {
      bool settled = true;
      for (Map& map : maps) {
        const Plane dark = map.dark & map.dark[map.next];
        settled &= dark == map.dark;
        map.dark = dark;
      }
      if (settled) return;
      for (Map& map : maps) map.next = map.next[map.next];
    }
  }

  // Writes what stays dark after the first period, by the facing at its start. The facing comes round after kPeriods,
  // so only one of those facings needs the doubling.
  template <int kQuarters>
  static HWY_INLINE void follow_for_ever(const Table& once, Plane* later) {
    constexpr int kPeriods = 4 / std::gcd(kQuarters, 4);
    const auto facing = [](int first, int periods) { return (first + periods * kQuarters) & 3; };
    Map rounds[4 / kPeriods];
    for (int first = 0; first < 4 / kPeriods; ++first) {
      rounds[first] = once.maps[first];
      for (int period = 1; period < kPeriods; ++period)
        rounds[first] = joined(rounds[first], once.maps[facing(first, period)]);
    }
    settle(rounds);
    for (int first = 0; first < 4 / kPeriods; ++first) {
      later[facing(first, kPeriods - 1)] = rounds[first].dark;
      for (int period = kPeriods - 1; period > 0; --period) {
        const Map& map = once.maps[facing(first, period)];
        later[facing(first, period - 1)] = map.dark & later[facing(first, period)][map.next];
      }
    }
  }

  // Whether some entry has none of the lights dark that stay so from there.
  static HWY_INLINE unsigned is_open(const Plane* entries, const Plane* dark, int turned) {
    Plane least = entries[turned & 3] & dark[0];
    for (int facing = 1; facing < 4; ++facing) least = least.lesser(entries[(facing + turned) & 3] & dark[facing]);
    return least.has_zero() ? 1 : 0;
  }

  // Goes backwards round the ring, with what stays dark from the step of each link on. Its planes are by the facing at
  // the ring's start, so that they can stay in registers.
  HWY_INLINE unsigned look_back(const Ring& ring, int quarters, Plane* later) const {
    unsigned open = is_open(entries_[ring.ways_in & 15], later, quarters + turned_[0]);
    for (int at = ring.count - 1; at > 0; --at) {
      const Table& step = steps_[ring.link(at) / 4];
      for (int facing = 0; facing < 4; ++facing) {
        const Map& map = step.maps[(facing + turned_[at]) & 3];
        later[facing] = map.dark & later[facing][map.next];
      }
      open |= is_open(entries_[ring.ways_in >> 4 * at & 15], later, turned_[at]) << at;
    }
    return open;
  }

  Table steps_[3];
  Plane entries_[16][4];  // by a set of ways in, and by the facing after the body's first turns
  Ring last_;
  Table after_[kMostLinks];
  int turned_[kMostLinks] = {};  // the quarters from the ring's start to each link's step
};

template <int kTiles, bool kVbmi>
void sift_planes(const RingTables& tables, std::span<const Ring> rings, std::uint16_t* open_links) {
  RingRun<Plane<kTiles, kVbmi>> run(tables);
  for (const Ring& ring : rings) *open_links++ = run.open_links(ring);
}

template <bool kVbmi>
void sift_rings(const RingTables& tables, std::span<const Ring> rings, std::uint16_t* open_links) {
  if constexpr (!kVbmi) {
    if (tables.tiles <= 32) return sift_planes<32, kVbmi>(tables, rings, open_links);
    if (tables.tiles <= 48) return sift_planes<48, kVbmi>(tables, rings, open_links);
    if (tables.tiles > 64 && tables.tiles <= 96) return sift_planes<96, kVbmi>(tables, rings, open_links);
  }
  if (tables.tiles <= 64) return sift_planes<64, kVbmi>(tables, rings, open_links);
  sift_planes<kMostRingTiles, kVbmi>(tables, rings, open_links);
}

// Each vector of a plane is looked up in each part of a table that one shuffle reaches.
template <bool kVbmi>
int ring_cost(int tiles) {
  constexpr int kLanes = Plane<kMostRingTiles, kVbmi>::kLanes;
  const int vectors = (tiles + kLanes - 1) / kLanes;
  return kVbmi ? 4 * vectors * vectors : 6 + vectors * ((tiles + 15) / 16);
}

template <bool kVbmi>
RingKernel ring_kernel() {
  return {sift_rings<kVbmi>, ring_cost<kVbmi>};
}

}  // namespace
}  // namespace lightproof::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lightproof {

RingKernel ring_kernel_for([[maybe_unused]] VectorPath path) {
#ifdef __x86_64__
  if (path == VectorPath::avx512_vbmi) return N_AVX3::ring_kernel<true>();
  if (path == VectorPath::avx512) return N_AVX3::ring_kernel<false>();
  if (path == VectorPath::avx2) return N_AVX2::ring_kernel<false>();
  // x86-64 itself has no shuffle of bytes, and without one this kernel takes several times as long.
  if (__builtin_cpu_supports("sse4.2")) return N_SSE4::ring_kernel<false>();
#endif
  return plainest_ring_kernel();
}

RingKernel plainest_ring_kernel() { return HWY_STATIC_DISPATCH(ring_kernel)<false>(); }

}  // namespace lightproof
#endif

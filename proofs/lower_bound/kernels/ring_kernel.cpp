// Highway compiles this file once for each instruction set.
#include "proofs/lower_bound/kernels/ring_kernel.hpp"

#include <algorithm>
#include <bit>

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
    follow_links(ring);
    follow_for_ever(after_[ring.count - 1]);
    return look_back(ring);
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
  HWY_INLINE void follow_links(const Ring& ring) {
    const int shared = std::min(last_.count, std::countr_zero(ring.links ^ last_.links) / 4);
    last_ = ring;
    for (int at = shared; at < ring.count; ++at) {
      const Table& step = steps_[ring.link(at) / 4];
      const int turned = ring.link(at) % 4 + (at == 0 ? 0 : after_[at - 1].quarters);
      for (int facing = 0; facing < 4; ++facing) {
        const Map& second = step.maps[(facing + turned) & 3];
        after_[at].maps[facing] = at == 0 ? second : joined(after_[at - 1].maps[facing], second);
      }
      after_[at].quarters = (turned + step.quarters) & 3;
    }
  }

  // The lights that stay dark however often the map is followed. It is doubled until that adds no light.
  static HWY_INLINE Plane never_visited(Map map) {
    for (;;) {
      map = joined(map, map);
      const Plane dark = map.dark & map.dark[map.next];
      if (dark == map.dark) return dark;
    }
  }

  // The facing comes round after kPeriods, so only one of those facings needs the doubling.
  template <int kPeriods>
  HWY_INLINE void follow_facings(const Table& once) {
    for (int first = 0; first < 4 / kPeriods; ++first) {
      const auto facing = [&](int periods) { return (first + periods * once.quarters) & 3; };
      Map round = once.maps[first];
      for (int period = 1; period < kPeriods; ++period) round = joined(round, once.maps[facing(period)]);
      for_ever_[first] = never_visited(round);
      for (int period = kPeriods - 1; period > 0; --period) {
        const Map& map = once.maps[facing(period)];
        for_ever_[facing(period)] = map.dark & for_ever_[facing(period + 1)][map.next];
      }
    }
  }

  HWY_INLINE void follow_for_ever(const Table& once) {
    if (once.quarters % 2 == 1) return follow_facings<4>(once);
    once.quarters == 2 ? follow_facings<2>(once) : follow_facings<1>(once);
  }

  // Whether some entry has none of the lights dark that stay so from there.
  static HWY_INLINE unsigned is_open(const Plane* entries, const Plane* dark, int turned_back) {
    Plane least = entries[0] & dark[-turned_back & 3];
    for (int facing = 1; facing < 4; ++facing) least = least.lesser(entries[facing] & dark[(facing - turned_back) & 3]);
    return least.has_zero() ? 1 : 0;
  }

  // Goes backwards round the ring, with what stays dark from the step of each link on.
  HWY_INLINE unsigned look_back(const Ring& ring) {
    unsigned open = is_open(entries_[ring.ways_in & 15], for_ever_, ring.link(0) % 4);
    const Plane* later = for_ever_;
    for (int at = ring.count - 1, ahead = 0; at > 0; ahead = ring.link(at--) % 4) {
      const Table& step = steps_[ring.link(at) / 4];
      Plane* const here = from_link_[at % 2];
      for (int facing = 0; facing < 4; ++facing) {
        const Map& map = step.maps[facing];
        here[facing] = map.dark & later[(facing + step.quarters + ahead) & 3][map.next];
      }
      open |= is_open(entries_[ring.ways_in >> 4 * at & 15], here, 0) << at;
      later = here;
    }
    return open;
  }

  Table steps_[3];
  Plane entries_[16][4];  // by a set of ways in, and by the facing after the body's first turns
  Ring last_;
  Table after_[kMostLinks];
  Plane for_ever_[4];
  Plane from_link_[2][4];
};

template <int kTiles, bool kVbmi>
void sift_planes(const RingTables& tables, std::span<const Ring> rings, std::uint16_t* open_links) {
  RingRun<Plane<kTiles, kVbmi>> run(tables);
  for (const Ring& ring : rings) *open_links++ = run.open_links(ring);
}

}  // namespace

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

}  // namespace lightproof::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lightproof {

RingKernel ring_kernel_for([[maybe_unused]] VectorPath path) {
#ifdef __x86_64__
  if (path == VectorPath::avx512_vbmi) return N_AVX3::sift_rings<true>;
  if (path == VectorPath::avx512) return N_AVX3::sift_rings<false>;
  if (path == VectorPath::avx2) return N_AVX2::sift_rings<false>;
  // x86-64 itself has no shuffle of bytes, and without one this kernel takes several times as long.
  if (__builtin_cpu_supports("ssse3")) return N_SSSE3::sift_rings<false>;
#endif
  return plainest_ring_kernel();
}

RingKernel plainest_ring_kernel() { return HWY_STATIC_DISPATCH(sift_rings)<false>; }

}  // namespace lightproof
#endif

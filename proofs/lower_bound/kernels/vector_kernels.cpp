// Highway compiles this file once for each instruction set.
#include "proofs/lower_bound/kernels/vector_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "proofs/lower_bound/kernels/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "proofs/lower_bound/kernels/vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lightproof::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Reach, kLanePadding / 2>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag kTag;
constexpr size_t kLanes = hn::MaxLanes(kTag);

HWY_INLINE Vector poses(Vector reaches) { return hn::And(reaches, hn::Set(kTag, kPoseMask)); }
HWY_INLINE Mask all_visited(Vector reaches) { return hn::Eq(poses(reaches), reaches); }

HWY_INLINE Vector look_up(const Reach* table, Vector index) {
  return hn::GatherIndex(kTag, table, hn::BitCast(hn::RebindToSigned<Tag>(), index));
}

HWY_INLINE Vector follow(Vector reaches, const Reach* table, Vector offsets) {
  return hn::And(look_up(table, hn::Add(offsets, poses(reaches))), hn::Or(reaches, hn::Set(kTag, kPoseMask)));
}

// One lookup waits for the last, so a kernel follows several vectors side by side.
template <size_t kCount>
using Vectors = std::array<Vector, kCount>;
constexpr size_t kSideBySide = std::clamp<size_t>(kLanePadding / kLanes, 1, 6);

// Where in the pool the tables of some bodies begin.
template <size_t kCount>
class Bodies {
 public:
  HWY_INLINE Bodies(const BodyTables& tables, const Vectors<kCount>& endings) : tables_(tables) {
    const Vector chunk = hn::Set(kTag, (1U << tables.chunk_bits) - 1);
    for (int at = 0; at < tables.chunks; ++at) {
      for (size_t i = 0; i < kCount; ++i) {
        const Vector number = hn::And(hn::ShiftRightSame(endings[i], at * tables.chunk_bits), chunk);
        offsets_[at][i] = hn::Mul(number, hn::Set(kTag, tables.stride));
      }
    }
  }

  HWY_INLINE void call(Vectors<kCount>& reaches) const {
    if (tables_.start) {
      for (Vector& lanes : reaches) lanes = follow(lanes, tables_.start, hn::Zero(kTag));
    }
    for (int at = 0; at < tables_.chunks; ++at) {
      for (size_t i = 0; i < kCount; ++i) reaches[i] = follow(reaches[i], tables_.pool, offsets_[at][i]);
    }
  }

 private:
  const BodyTables& tables_;
  std::array<Vectors<kCount>, kMostChunks> offsets_;
};

HWY_INLINE bool fills_side_by_side(size_t at, size_t count) { return at + kSideBySide * kLanes / 2 < count; }

HWY_INLINE Mask live(size_t at, size_t count) { return hn::FirstN(kTag, at < count ? count - at : 0); }

// Lanes past the end read as zero, which indexes every table safely.
HWY_INLINE Vector load(const Reach* values, size_t at, size_t count) {
  return hn::IfThenElseZero(live(at, count), hn::LoadU(kTag, values + at));
}

#if HWY_TARGET == HWY_AVX3
HWY_INLINE void put(Vector values, Mask keep, Reach* to) { hn::StoreU(hn::Compress(values, keep), kTag, to); }
#else
// By a set of lanes, their numbers. Highway 1.0's Compress copies such a table to the stack whenever it is used.
constexpr auto kMembers = [] {
  std::array<std::array<std::int32_t, kLanes>, 1U << kLanes> members{};
  for (unsigned set = 0; set < members.size(); ++set) {
    for (unsigned rest = set, at = 0; rest != 0; rest &= rest - 1) members[set][at++] = std::countr_zero(rest);
  }
  return members;
}();

HWY_INLINE void put(Vector values, Mask keep, Reach* to) {
  std::array<std::uint8_t, 8> set;
  hn::StoreMaskBits(kTag, keep, set.data());
  hn::StoreU(hn::TableLookupLanes(values, hn::SetTableIndices(kTag, kMembers[set[0]].data())), kTag, to);
}
#endif

HWY_INLINE size_t report(Vector endings, Mask done, std::uint32_t* open) {
  if (hn::AllFalse(kTag, done)) return 0;
  put(endings, done, open);
  return hn::CountTrue(kTag, done);
}

HWY_INLINE Vector turn(Vector reaches, int quarters) {
  const Vector facing = hn::Set(kTag, 3);
  return hn::Or(hn::AndNot(facing, reaches), hn::And(hn::Add(reaches, hn::Set(kTag, quarters)), facing));
}

void compose(const Reach* first, const Reach* second, Reach* both, size_t count) {
  for (size_t at = 0; at < count; at += kLanes) {
    hn::StoreU(follow(hn::LoadU(kTag, first + at), second, hn::Zero(kTag)), kTag, both + at);
  }
}

HWY_INLINE Mask can_finish(const DarkSets* sets, Vector reaches) {
  const Vector dark = hn::And(hn::ShiftRight<kPoseBits>(reaches), hn::Set(kTag, (1U << kFinishingLights) - 1));
  return hn::TestBit(look_up(sets, poses(reaches)) >> dark, hn::Set(kTag, 1));
}

HWY_INLINE size_t sort_out(const LaneStep& step, Mask keep, Vector endings, Vector before, Vector after, Lanes& to,
                           std::uint32_t* open) {
  if (step.must_move) keep = hn::AndNot(hn::Eq(poses(before), poses(after)), keep);
  const size_t opened = report(endings, hn::And(keep, all_visited(after)), open);
  if (!step.finishing) return opened;
  keep = hn::And(hn::AndNot(all_visited(after), keep), can_finish(step.finishing, after));
  put(endings, keep, to.endings + to.count);
  put(after, keep, to.reaches + to.count);
  to.count += hn::CountTrue(kTag, keep);
  return opened;
}

template <size_t kCount>
HWY_INLINE size_t step_from(size_t at, const BodyTables& body, const LaneStep& step, const Lanes& from, Lanes& to,
                            std::uint32_t* open) {
  Vectors<kCount> endings;
  Vectors<kCount> before;
  for (size_t i = 0; i < kCount; ++i) {
    endings[i] = load(from.endings, at + i * kLanes, from.count);
    before[i] = turn(load(from.reaches, at + i * kLanes, from.count), step.quarters);
  }
  Vectors<kCount> after = before;
  if (step.table) {
    for (Vector& lanes : after) lanes = follow(lanes, step.table, hn::Zero(kTag));
  } else {
    Bodies<kCount>(body, endings).call(after);
  }
  size_t opened = 0;
  for (size_t i = 0; i < kCount; ++i)
    opened += sort_out(step, live(at + i * kLanes, from.count), endings[i], before[i], after[i], to, open + opened);
  return opened;
}

size_t step(const BodyTables& tables, const LaneStep& block, const Lanes& lanes, Lanes& to, std::uint32_t* open) {
  // Local copies, which the stores below cannot alias.
  const BodyTables body = tables;
  const LaneStep step = block;
  const Lanes from = lanes;
  Lanes kept = {to.endings, to.reaches, 0};
  size_t opened = 0;
  size_t at = 0;
  for (; fills_side_by_side(at, from.count); at += kSideBySide * kLanes)
    opened += step_from<kSideBySide>(at, body, step, from, kept, open + opened);
  for (; at < from.count; at += kLanes) opened += step_from<1>(at, body, step, from, kept, open + opened);
  to = kept;
  return opened;
}

// A round is this many periods, because most loops come round in a divisor of four.
constexpr int kRound = 4;

HWY_INLINE size_t end_round(Mask keep, Vector endings, Vector mark, const Vectors<kRound + 1>& seen, bool move_mark,
                            Lanes& to, Reach* marks, std::uint32_t* open) {
  const Vector last = poses(seen[kRound]);
  const size_t opened = report(endings, hn::And(keep, all_visited(seen[kRound])), open);
  keep = hn::AndNot(all_visited(seen[kRound]), keep);
  for (int period = 0; period < kRound; ++period) {
    keep = hn::AndNot(hn::Or(hn::Eq(poses(seen[period]), last), hn::Eq(poses(seen[period + 1]), mark)), keep);
  }
  put(endings, keep, to.endings + to.count);
  put(seen[kRound], keep, to.reaches + to.count);
  put(move_mark ? last : mark, keep, marks + to.count);
  to.count += hn::CountTrue(kTag, keep);
  return opened;
}

// Longer cycles are caught by Brent's method: the mark moves up after rounds 1, 2, 4, ...
template <size_t kCount>
HWY_INLINE size_t round_from(size_t at, unsigned round, const BodyTables& body, const Lanes& from, Lanes& to,
                             Reach* marks, std::uint32_t* open) {
  Vectors<kCount> endings;
  Vectors<kCount> reaches;
  std::array<Vectors<kRound + 1>, kCount> seen;
  for (size_t i = 0; i < kCount; ++i) {
    endings[i] = load(from.endings, at + i * kLanes, from.count);
    seen[i][0] = reaches[i] = load(from.reaches, at + i * kLanes, from.count);
  }
  const Bodies<kCount> bodies(body, endings);
  for (int period = 1; period <= kRound; ++period) {
    bodies.call(reaches);
    for (size_t i = 0; i < kCount; ++i) seen[i][period] = reaches[i];
  }
  size_t opened = 0;
  for (size_t i = 0; i < kCount; ++i, at += kLanes) {
    const Vector mark = round == 1 ? poses(seen[i][0]) : load(marks, at, from.count);
    opened += end_round(live(at, from.count), endings[i], mark, seen[i], std::has_single_bit(round), to, marks,
                        open + opened);
  }
  return opened;
}

size_t orbit(const BodyTables& tables, Lanes lanes, Reach* marks, std::uint32_t* open) {
  const BodyTables body = tables;
  size_t opened = 0;
  for (unsigned round = 1; lanes.count > 0; ++round) {
    Lanes kept = {lanes.endings, lanes.reaches, 0};
    size_t at = 0;
    for (; fills_side_by_side(at, lanes.count); at += kSideBySide * kLanes)
      opened += round_from<kSideBySide>(at, round, body, lanes, kept, marks, open + opened);
    for (; at < lanes.count; at += kLanes) opened += round_from<1>(at, round, body, lanes, kept, marks, open + opened);
    lanes = kept;
  }
  return opened;
}

[[maybe_unused]] VectorKernels kernels(VectorPath path) { return {compose, step, orbit, ring_kernel_for(path)}; }

}  // namespace
}  // namespace lightproof::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lightproof {

VectorKernels kernels_for(VectorPath path) {
#ifdef __x86_64__
  if (path >= VectorPath::avx512) return N_AVX3::kernels(path);
  if (path == VectorPath::avx2) return N_AVX2::kernels(path);
#endif
  return HWY_STATIC_DISPATCH(kernels)(path);
}

}  // namespace lightproof
#endif

// Highway compiles this file once for each instruction set.
#include "proofs/lower_bound/kernels/vector_kernels.hpp"

#include <array>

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

HWY_INLINE Vector poses(Vector reaches) { return hn::And(reaches, hn::Set(kTag, kPoseMask)); }
HWY_INLINE Mask all_visited(Vector reaches) { return hn::Eq(poses(reaches), reaches); }

HWY_INLINE Vector look_up(const Reach* table, Vector index) {
  return hn::GatherIndex(kTag, table, hn::BitCast(hn::RebindToSigned<Tag>(), index));
}

HWY_INLINE Vector follow(Vector reaches, const Reach* table, Vector offsets) {
  return hn::And(look_up(table, hn::Or(offsets, poses(reaches))), hn::Or(reaches, hn::Set(kTag, kPoseMask)));
}

HWY_INLINE Vector call_body(const BodyTables& body, Vector endings, Vector reaches) {
  if (body.start) reaches = follow(reaches, body.start, hn::Zero(kTag));
  const Vector chunk = hn::Set(kTag, (1U << body.chunk_bits) - 1);
  for (int i = 0; i < body.chunks; ++i) {
    reaches = follow(reaches, body.pool, hn::ShiftLeftSame(hn::And(endings, chunk), body.shift));
    endings = hn::ShiftRightSame(endings, body.chunk_bits);
  }
  return reaches;
}

HWY_INLINE Mask live(size_t at, size_t count) { return hn::FirstN(kTag, at < count ? count - at : 0); }

// Lanes past the end read as zero, which indexes every table safely.
HWY_INLINE Vector load(const Reach* values, size_t at, size_t count) {
  return hn::IfThenElseZero(live(at, count), hn::LoadU(kTag, values + at));
}

HWY_INLINE void put(Vector values, Mask keep, Reach* to) { hn::StoreU(hn::Compress(values, keep), kTag, to); }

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
  for (size_t at = 0; at < count; at += hn::Lanes(kTag)) {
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

size_t step(const BodyTables& tables, const LaneStep& block, const Lanes& from, Lanes& to, std::uint32_t* open) {
  // Local copies, which the stores below cannot alias.
  const BodyTables body = tables;
  const LaneStep step = block;
  Lanes kept = {to.endings, to.reaches, 0};
  size_t opened = 0;
  for (size_t at = 0; at < from.count; at += hn::Lanes(kTag)) {
    const Vector endings = load(from.endings, at, from.count);
    const Vector before = turn(load(from.reaches, at, from.count), step.quarters);
    const Vector after = step.table ? follow(before, step.table, hn::Zero(kTag)) : call_body(body, endings, before);
    opened += sort_out(step, live(at, from.count), endings, before, after, kept, open + opened);
  }
  to = kept;
  return opened;
}

// A round is this many periods, because most loops come round in a divisor of four.
constexpr int kRound = 4;

HWY_INLINE size_t end_round(Mask keep, Vector endings, Vector mark, const std::array<Vector, kRound + 1>& seen,
                            bool move_mark, Lanes& to, Reach* marks, std::uint32_t* open) {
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
size_t orbit(const BodyTables& tables, Lanes lanes, Reach* marks, std::uint32_t* open) {
  const BodyTables body = tables;
  size_t opened = 0;
  for (unsigned round = 1; lanes.count > 0; ++round) {
    const bool move_mark = (round & (round - 1)) == 0;
    Lanes kept = {lanes.endings, lanes.reaches, 0};
    for (size_t at = 0; at < lanes.count; at += hn::Lanes(kTag)) {
      const Vector endings = load(lanes.endings, at, lanes.count);
      std::array<Vector, kRound + 1> seen = {load(lanes.reaches, at, lanes.count)};
      const Vector mark = round == 1 ? poses(seen[0]) : load(marks, at, lanes.count);
      for (int period = 1; period <= kRound; ++period) seen[period] = call_body(body, endings, seen[period - 1]);
      opened += end_round(live(at, lanes.count), endings, mark, seen, move_mark, kept, marks, open + opened);
    }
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

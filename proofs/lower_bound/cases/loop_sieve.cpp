#include "proofs/lower_bound/cases/loop_sieve.hpp"

#include <algorithm>

namespace lightproof {
namespace {

constexpr size_t kLanesAtOnce = 1024;
constexpr size_t kLaneRoom = kLanesAtOnce + kLanePadding;
constexpr double kPeriodsOfAnOrbit = 7;  // on average

}  // namespace

LoopSieve::LoopSieve(const SearchSpace& space, EffectTables& tables, const VectorKernels& kernels)
    : space_(space),
      tables_(tables),
      kernels_(kernels),
      entries_(space, tables),
      lists_(kCallsOwed + 1, {Rings(space)}),
      ring_sieve_(space, tables, kernels.rings),
      lanes_(4 * kLaneRoom) {}

const LoopSieve::Sifted& LoopSieve::sift_rings(const Case& one, const RingShare& share, int longest) {
  const Rings::Kind kind = {one.body, one.helper > 0, share};
  const std::span<const Reach> entries = entries_for(kind, longest);
  sifted_.frames = lists_for(kind).rings.of(kind).size();
  sifted_.endings.clear();
  if (one.body > kLongestPackedWord) {
    add_open_bodies(kind, entries, sifted_.endings);
  } else {
    const bool by_rings = share.parts > 1 || rings_pay(kind, entries);
    follow_orbits(kind, {}, by_rings ? left_by_rings(kind, entries) : all_endings(kind, {}), entries);
  }
  return tidied({});
}

const LoopSieve::Sifted& LoopSieve::sift_words(const Case& one, BlocksView start, int longest) {
  sifted_.frames = 0;
  sifted_.endings.clear();
  for (int calls = 0; calls <= (one.helper > 0 ? kCallsOwed : 0); ++calls) {
    const Rings::Kind kind = {one.body, one.helper > 0, {calls}};
    const std::span<const Reach> entries = entries_for(kind, longest);
    if (entries.empty()) continue;
    const std::span<const PackedWord> all = all_endings(kind, start);
    sifted_.frames += all.size();
    follow_orbits(kind, start, start.empty() && rings_pay(kind, entries) ? left_by_rings(kind, entries) : all, entries);
  }
  return tidied(start);
}

std::span<const Reach> LoopSieve::entries_for(const Rings::Kind& kind, int longest) {
  return entries_.find({longest, kind.has_helper, kind.has_helper ? std::max(0, kCallsOwed - kind.share.calls) : 0});
}

// A ring has about as many bodies as blocks.
bool LoopSieve::rings_pay(const Rings::Kind& kind, std::span<const Reach> entries) const {
  return kind.length * entries.size() > ring_sieve_.cost();
}

void LoopSieve::add_open_bodies(const Rings::Kind& kind, std::span<const Reach> entries,
                                std::vector<LongWord>& bodies) {
  Rings& lister = lists_for(kind).rings;
  const std::span<const Ring> rings = lister.of(kind);
  const std::span<const std::uint16_t> open = ring_sieve_.open_links(rings, kind.has_helper, entries);
  for (size_t i = 0; i < rings.size(); ++i) {
    if (open[i] != 0) lister.add_bodies(rings[i], open[i], bodies);
  }
}

std::span<const PackedWord> LoopSieve::left_by_rings(const Rings::Kind& kind, std::span<const Reach> entries) {
  std::vector<LongWord> bodies;
  add_open_bodies(kind, entries, bodies);
  left_by_rings_.assign(bodies.begin(), bodies.end());
  return left_by_rings_;
}

// Those that make `start` a body of this kind, in all parts of its share.
std::span<const PackedWord> LoopSieve::all_endings(const Rings::Kind& kind, BlocksView start) {
  Lists& lists = lists_for(kind);
  if (lists.kind == kind && lists.start == start) return lists.endings;
  lists.kind = kind;
  lists.start = start;
  lists.endings.clear();
  int calls = static_cast<int>(std::ranges::count(start, kHelperCall));
  for (const auto& group : space_.words.endings(start, kind.length - static_cast<int>(start.size()), kind.has_helper)) {
    if (kind.share.counted(calls++) == kind.share.calls)
      lists.endings.insert(lists.endings.end(), group.begin(), group.end());
  }
  return lists.endings;
}

void LoopSieve::follow_orbits(const Rings::Kind& kind, BlocksView start, std::span<const PackedWord> endings,
                              std::span<const Reach> entries) {
  if (endings.empty()) return;
  const double periods = kPeriodsOfAnOrbit * static_cast<double>(endings.size() * entries.size());
  const BodyTables bodies = tables_.bodies(start, kind.length - static_cast<int>(start.size()), periods);
  Lanes lanes = {lanes_.data(), &lanes_[kLaneRoom], 0};
  const auto follow = [&] {
    std::uint32_t* const open = &lanes_[3 * kLaneRoom];
    const size_t opened = kernels_.orbit(bodies, lanes, &lanes_[2 * kLaneRoom], open);
    sifted_.endings.insert(sifted_.endings.end(), open, open + opened);
    lanes.count = 0;
  };
  for (const Reach entry : entries) {
    for (std::span<const PackedWord> rest = endings; !rest.empty();) {
      const size_t count = std::min(rest.size(), kLanesAtOnce - lanes.count);
      std::copy_n(rest.begin(), count, lanes.endings + lanes.count);
      std::fill_n(lanes.reaches + lanes.count, count, entry);
      rest = rest.subspan(count);
      if ((lanes.count += count) == kLanesAtOnce) follow();
    }
  }
  follow();
}

const LoopSieve::Sifted& LoopSieve::tidied(BlocksView start) {
  std::vector<LongWord>& endings = sifted_.endings;
  std::ranges::sort(endings);
  endings.erase(std::unique(endings.begin(), endings.end()), endings.end());
  if (std::ranges::all_of(start, is_turn))
    std::erase_if(endings, [](LongWord ending) { return std::ranges::all_of(unpack(ending), is_turn); });
  return sifted_;
}

}  // namespace lightproof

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
      rings_{Rings(space), Rings(space), Rings(space)},
      ring_sieve_(space, tables, kernels.rings),
      lanes_(4 * kLaneRoom) {}

const LoopSieve::Sifted& LoopSieve::sift_rings(const Case& one, const RingShare& share, int longest) {
  const std::span<const Reach> entries = entries_for(one, share.calls, longest);
  sifted_.frames = lister_for(share).of({one.body, one.helper > 0, share}).size();
  sifted_.endings.clear();
  if (one.body > kLongestPackedWord) {
    sifted_.endings = open_bodies(one, share, entries);
  } else {
    if (share.parts > 1 || rings_pay(one, entries)) {
      take_open_bodies(one, share, entries);
    } else {
      take_words(one, {}, share);
    }
    follow_orbits(one, {}, entries);
  }
  return tidied({});
}

const LoopSieve::Sifted& LoopSieve::sift_words(const Case& one, BlocksView start, int longest) {
  sifted_.frames = 0;
  sifted_.endings.clear();
  for (int calls = 0; calls <= (one.helper > 0 ? kCallsOwed : 0); ++calls) {
    const std::span<const Reach> entries = entries_for(one, calls, longest);
    if (entries.empty()) continue;
    take_words(one, start, {calls});
    sifted_.frames += candidates_.size();
    if (start.empty() && rings_pay(one, entries)) take_open_bodies(one, {calls}, entries);
    follow_orbits(one, start, entries);
  }
  return tidied(start);
}

// A ring has about as many bodies as blocks.
bool LoopSieve::rings_pay(const Case& one, std::span<const Reach> entries) const {
  return one.body * entries.size() > ring_sieve_.cost();
}

const std::vector<LongWord>& LoopSieve::open_bodies(const Case& one, const RingShare& share,
                                                    std::span<const Reach> entries) {
  Rings& lister = lister_for(share);
  const std::span<const Ring> rings = lister.of({one.body, one.helper > 0, share});
  const std::span<const std::uint16_t> open = ring_sieve_.open_links(rings, one.helper > 0, entries);
  open_bodies_.clear();
  for (size_t i = 0; i < rings.size(); ++i) {
    if (open[i] != 0) lister.add_bodies(rings[i], open[i], open_bodies_);
  }
  return open_bodies_;
}

void LoopSieve::take_open_bodies(const Case& one, const RingShare& share, std::span<const Reach> entries) {
  const std::vector<LongWord>& bodies = open_bodies(one, share, entries);
  candidates_.assign(bodies.begin(), bodies.end());
}

std::span<const Reach> LoopSieve::entries_for(const Case& one, int calls, int longest) {
  return entries_.find({longest, one.helper > 0, one.helper > 0 ? std::max(0, kCallsOwed - calls) : 0});
}

// The endings that give the body the calls of the share.
void LoopSieve::take_words(const Case& one, BlocksView start, const RingShare& share) {
  const auto& groups = space_.words.endings(start, one.body - static_cast<int>(start.size()), one.helper > 0);
  int in_body = static_cast<int>(std::ranges::count(start, kHelperCall));
  candidates_.clear();
  for (const std::vector<PackedWord>& group : groups) {
    if (share.counted(in_body++) == share.calls) candidates_.insert(candidates_.end(), group.begin(), group.end());
  }
}

void LoopSieve::follow_orbits(const Case& one, BlocksView start, std::span<const Reach> entries) {
  if (candidates_.empty()) return;
  const BodyTables bodies =
      tables_.bodies(start, one.body - static_cast<int>(start.size()),
                     kPeriodsOfAnOrbit * static_cast<double>(candidates_.size() * entries.size()));
  Lanes lanes = {lanes_.data(), &lanes_[kLaneRoom], 0};
  const auto follow = [&] {
    std::uint32_t* const open = &lanes_[3 * kLaneRoom];
    const size_t opened = kernels_.orbit(bodies, lanes, &lanes_[2 * kLaneRoom], open);
    sifted_.endings.insert(sifted_.endings.end(), open, open + opened);
    lanes.count = 0;
  };
  for (const Reach entry : entries) {
    for (std::span<const PackedWord> rest = candidates_; !rest.empty();) {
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

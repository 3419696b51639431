#include "proofs/lower_bound/cases/rings.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace lightproof {
namespace {

constexpr int kLinksThatChooseAPart = 5;

}  // namespace

// Lists each ring once, from its first rotation in dictionary order, by the method of Fredricksen, Kessler and
// Maiorana.
class Rings::Lister {
 public:
  explicit Lister(Rings& owner) : owner_(owner), words_(owner.space_.words), kind_(owner.kind_) {
    const std::vector<Turn>& turns = owner.space_.turns;
    for (const Turn& turn : turns) {
      if (!runs_[turn.quarters]) runs_[turn.quarters] = &turn.blocks;
    }
    for (const Turn& last : turns) {
      for (const Turn& first : turns) {
        const int quarters = (last.quarters + first.quarters) % 4;
        ways_in_[last.blocks.size() + first.blocks.size() - runs_[quarters]->size()][quarters] |= 1U << first.quarters;
      }
    }
  }

  struct Start {
    Ring ring;
    int length = 0;
    int calls = 0;  // as the share counts them
    int period = 1;
    int state = 0;       // of the rewrite rules' automaton
    bool ruled = false;  // a rule has applied
  };

  void extend(const Start& start) {
    const auto [calls, part, parts] = kind_.share;
    if (start.calls > calls || start.calls + kind_.length - start.length < calls) return;
    if (start.ring.count == kLinksThatChooseAPart && beginnings_++ % parts != part) return;
    const bool ours = start.ring.count >= kLinksThatChooseAPart || part == 0;
    if (ours && start.ring.count > 0 && start.calls == calls && start.ring.count % start.period == 0) add(start);
    const int least = start.ring.count == 0 ? 0 : start.ring.link(start.ring.count - start.period);
    for (int link = least; link < 4 * (kind_.has_helper ? 3 : 2) && start.length < kind_.length; ++link) {
      std::optional<Start> longer = with_link(start, link);
      if (!longer) continue;
      if (link > least) longer->period = longer->ring.count;
      extend(*longer);
    }
  }

 private:
  // A rule may apply once, as a body can enter the ring in the middle of that rule's left side.
  std::optional<Start> with_link(Start start, int link) const {
    const Blocks* const run = runs_[link % 4];
    const Block step = kSteps[link / 4];
    if (!run || words_.after(0, step) == SkeletonWords::kDead) return {};
    start.length += static_cast<int>(run->size()) + 1;
    if (start.length > kind_.length) return {};
    for (size_t at = 0; at <= run->size() && start.state != SkeletonWords::kDead; ++at) {
      start.state = words_.after(start.state, at < run->size() ? (*run)[at] : step);
    }
    if (start.state == SkeletonWords::kDead) {
      if (std::exchange(start.ruled, true)) return {};
      start.state = words_.after(0, step);
    }
    start.ring.links |= static_cast<std::uint64_t>(link) << 4 * start.ring.count++;
    if (step == kHelperCall) start.calls = kind_.share.counted(start.calls + 1);
    return start;
  }

  // Links that are a period apart have the same bodies.
  void add(const Start& start) {
    const size_t spare = kind_.length - start.length;
    Ring ring = start.ring;
    for (int at = 0; at < start.period && spare < ways_in_.size(); ++at) {
      ring.ways_in |= std::uint64_t{ways_in_[spare][ring.link(at) % 4]} << 4 * at;
    }
    if (ring.ways_in != 0) owner_.rings_.push_back(ring);
  }

  Rings& owner_;
  const SkeletonWords& words_;
  Kind kind_;
  int beginnings_ = 0;
  std::array<const Blocks*, 4> runs_{};  // by quarters
  // By the blocks that cancel at the join, and the quarters of its run.
  std::array<std::array<unsigned, 4>, 5> ways_in_{};
};

std::span<const Ring> Rings::of(const Kind& kind) {
  if (std::exchange(kind_, kind) != kind) {
    rings_.clear();
    Lister(*this).extend({});
  }
  return rings_;
}

Rings::Spelling Rings::extended(Spelling spelling, BlocksView blocks) const {
  for (const Block block : blocks) {
    if (spelling.state == SkeletonWords::kDead) break;
    spelling.word |= LongWord{1} * letter_number(block) << (kLetterBits * spelling.length++);
    spelling.state = space_.words.after(spelling.state, block);
    if (spelling.length > kind_.length) spelling.state = SkeletonWords::kDead;
  }
  return spelling;
}

// Appends the step of this link, and then the turns of the next. After the last step, `first` supplies part of those.
void Rings::spell(const Ring& ring, int link, int links_left, const Turn& first, const Spelling& start,
                  std::vector<LongWord>& bodies) const {
  const Spelling stepped = extended(start, {&kSteps[ring.link(link) / 4], 1});
  const int next = link + 1 == ring.count ? 0 : link + 1;
  for (const Turn& turn : space_.turns) {
    if ((turn.quarters + (links_left == 1 ? first.quarters : 0)) % 4 != ring.link(next) % 4) continue;
    const Spelling longer = extended(stepped, turn.blocks);
    if (longer.state == SkeletonWords::kDead) continue;
    if (links_left > 1) {
      spell(ring, next, links_left - 1, first, longer, bodies);
    } else if (longer.length == kind_.length) {
      bodies.push_back(longer.word);
    }
  }
}

void Rings::add_bodies(const Ring& ring, unsigned links, std::vector<LongWord>& bodies) const {
  for (int link = 0; link < ring.count; ++link) {
    if ((links >> link & 1) == 0) continue;
    for (const Turn& first : space_.turns) {
      if ((ring.ways_in >> (4 * link + first.quarters) & 1) != 0)
        spell(ring, link, ring.count, first, extended({}, first.blocks), bodies);
    }
  }
}

}  // namespace lightproof

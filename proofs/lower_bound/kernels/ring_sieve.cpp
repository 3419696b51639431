#include "proofs/lower_bound/kernels/ring_sieve.hpp"

namespace lightproof {

RingSieve::RingSieve(const SearchSpace& space, const EffectTables& tables, RingKernel kernel)
    : space_(space), tables_(tables), kernel_(kernel), planes_{space.graph.size() / 4} {
  for (StepPlanes& step : planes_.steps) {
    for (auto& plane : step.dark.by_facing) plane.fill(0xFF);
  }
  for (int step = 0; step < 2 && planes_.tiles <= kMostRingTiles; ++step)
    set_step(step, tables.letter(letter_number(kSteps[step])));
}

void RingSieve::set_step(int step, const Reach* table) {
  StepPlanes& planes = planes_.steps[step];
  planes.quarters = pose_of(table[0]) % 4;
  for (int tile = 0, tiles = planes_.tiles; tile < tiles; ++tile) {
    for (int facing = 0; facing < 4; ++facing) {
      const Reach reach = table[4 * tile + facing];
      planes.next.by_facing[facing][tile] = pose_of(reach) / 4;
      planes.dark.by_facing[facing][tile] = reach >> kPoseBits | kNoEntry;
    }
  }
}

// A lead-in that adds no light to those of its pose adds none to any that follow it.
void RingSieve::enter(LeadIn lead_in) {
  const int pose = pose_of(lead_in.reach);
  const std::uint8_t dark = lead_in.reach >> kPoseBits & ~kNoEntry;
  if ((ends_[lead_in.owed].by_facing[pose % 4][pose / 4] & ~dark) == 0) return;
  for (int owed = lead_in.owed; owed <= kCallsOwed; ++owed) ends_[owed].by_facing[pose % 4][pose / 4] &= dark;
  lead_ins_.push_back(lead_in);
}

void RingSieve::find_entries(const Rings::Kind& kind, int longest) {
  for (Planes& planes : ends_) {
    for (auto& plane : planes.by_facing) plane.fill(0xFF);
  }
  lead_ins_.clear();
  enter({space_.watched.standing(space_.graph.start()), kind.has_helper ? kCallsOwed - kind.calls : 0});
  size_t next = 0;
  for (int left = longest; left > 0; --left) {
    for (const size_t end = lead_ins_.size(); next < end; ++next) {
      const auto [reach, owed] = lead_ins_[next];
      const auto follow = [&, from = reach](const Reach* table, int still_owed) {
        if (still_owed < left) enter({followed_by(from, table[pose_of(from)]), still_owed});
      };
      follow(tables_.move(), owed);
      for (const Block turn : {Block::left, Block::right}) follow(tables_.letter(letter_number(turn)), owed);
      if (kind.has_helper) follow(tables_.letter(kHelperLetter), std::max(0, owed - 1));
    }
  }
  planes_.entries = ends_[0];
}

void RingSieve::prepare(const Rings::Kind& kind, int longest) {
  if (kind.has_helper) set_step(2, tables_.letter(kHelperLetter));
  find_entries(kind, longest);
}

std::span<const std::uint16_t> RingSieve::open_links(std::span<const Ring> rings) {
  open_links_.resize(rings.size());
  kernel_(planes_, rings, open_links_.data());
  return open_links_;
}

}  // namespace lightproof

#include "proofs/lower_bound/kernels/ring_sieve.hpp"

#include "proofs/lower_bound/cases/rings.hpp"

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
  if ((planes_.entries[2 - lead_in.calls].by_facing[pose % 4][pose / 4] & ~dark) == 0) return;
  for (int in_body = 2 - lead_in.calls; in_body <= 2; ++in_body)
    planes_.entries[in_body].by_facing[pose % 4][pose / 4] &= dark;
  lead_ins_.push_back(lead_in);
}

void RingSieve::find_entries(bool has_helper, int longest) {
  for (Planes& planes : planes_.entries) {
    for (auto& plane : planes.by_facing) plane.fill(0xFF);
  }
  lead_ins_.clear();
  enter({space_.watched.standing(space_.graph.start()), has_helper ? 0 : 2});
  size_t next = 0;
  for (int length = 0; length < longest; ++length) {
    for (const size_t end = lead_ins_.size(); next < end; ++next) {
      const auto [reach, calls] = lead_ins_[next];
      for (const Reach* table :
           {tables_.move(), tables_.letter(letter_number(Block::left)), tables_.letter(letter_number(Block::right))}) {
        enter({followed_by(reach, table[pose_of(reach)]), calls});
      }
      if (has_helper)
        enter({followed_by(reach, tables_.letter(kHelperLetter)[pose_of(reach)]), std::min(2, calls + 1)});
    }
  }
}

void RingSieve::prepare(bool has_helper, int longest) {
  if (has_helper) set_step(2, tables_.letter(kHelperLetter));
  find_entries(has_helper, longest);
}

std::span<const std::uint16_t> RingSieve::open_links(std::span<const Ring> rings) {
  open_links_.resize(rings.size());
  kernel_(planes_, rings, open_links_.data());
  return open_links_;
}

}  // namespace lightproof

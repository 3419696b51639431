#include "proofs/lower_bound/pruning/loop_entries.hpp"

#include <utility>

namespace lightproof {

// A lead-in that adds no light to those of its pose adds none to any that follow it. Whether it does is a toss-up, so
// nothing branches on it.
size_t LoopEntries::find_lead_ins(const Limits& limits) {
  size_t count = 0;
  const auto enter = [&](Reach reach, int owed) {
    const Ends own = 0x01010101U * (reach >> kPoseBits & (kNoEntry - 1)) | ((1U << 8 * owed) - 1);
    Ends& all = ends_[pose_of(reach)];
    lead_ins_[count] = {reach, owed};
    count += (all & ~own) != 0 ? 1 : 0;
    all &= own;
  };
  const std::array actions = {tables_.move(), tables_.letter(letter_number(Block::left)),
                              tables_.letter(letter_number(Block::right))};
  const Reach* const helper = tables_.letter(kHelperLetter);
  if (lead_ins_.empty()) lead_ins_.resize(1);
  enter(space_.watched.standing(space_.graph.start()), limits.calls_owed);
  size_t next = 0;
  for (int blocks = 0; blocks < limits.longest && next < count; ++blocks) {
    const size_t end = count;
    lead_ins_.resize(std::max(lead_ins_.size(), end + (actions.size() + 1) * (end - next)));
    for (; next < end; ++next) {
      const auto [reach, owed] = lead_ins_[next];
      for (const Reach* table : actions) enter(followed_by(reach, table[pose_of(reach)]), owed);
      if (limits.has_helper) enter(followed_by(reach, helper[pose_of(reach)]), std::max(0, owed - 1));
    }
  }
  return count;
}

std::span<const Reach> LoopEntries::find(const Limits& limits) {
  const size_t count = find_lead_ins(limits);
  entries_.resize(count);
  size_t found = 0;
  for (const LeadIn& lead_in : std::span(lead_ins_).first(count)) {
    const int pose = pose_of(lead_in.reach);
    const Reach dark = std::exchange(ends_[pose], ~Ends{0}) & 0xFF;
    entries_[found] = dark << kPoseBits | pose;
    found += dark < kNoEntry ? 1 : 0;
  }
  return std::span(entries_).first(found);
}

}  // namespace lightproof

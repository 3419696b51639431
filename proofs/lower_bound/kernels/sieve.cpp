#include "proofs/lower_bound/kernels/sieve.hpp"

#include <algorithm>

namespace lightproof {

Lanes Sieve::lanes_at(int depth) {
  Reach* const first = &lanes_[2 * capacity_ * depth];
  return {first, first + capacity_, 0};
}

Lanes Sieve::start_lanes(std::span<const PackedWord> endings, Reach reach) {
  Lanes lanes = lanes_at(0);
  lanes.count = endings.size();
  std::ranges::copy(endings, lanes.endings);
  std::fill_n(lanes.reaches, lanes.count, reach);
  return lanes;
}

void Sieve::take_step(const Lanes& lanes, LaneStep step, const MainCounts& main, int depth) {
  const int room = budget_->room(main);
  if (room < 0) return;
  step.finishing = room > 0 ? bound_.for_room(room) : nullptr;
  Lanes next = lanes_at(depth);
  keep(kernels_.step(bodies_, step, lanes, next, opened_.data()));
  if (next.count == 0) return;
  for (const Turn& turn : space_.turns) {
    const int blocks = main.blocks + static_cast<int>(turn.blocks.size()) + 1;
    if (blocks > main.blocks + room) break;
    take_step(next, {turn.quarters}, {blocks, main.body_calls + 1, main.helper_calls}, depth + 1);
    take_step(next, {turn.quarters, tables_.move(), true}, {blocks, main.body_calls, main.helper_calls}, depth + 1);
    if (!budget_->has_helper()) continue;
    const LaneStep helper = {turn.quarters, tables_.letter(kHelperLetter)};
    take_step(next, helper, {blocks, main.body_calls, main.helper_calls + 1}, depth + 1);
  }
}

std::span<const PackedWord> Sieve::sift(const BodyTables& bodies, std::span<const PackedWord> endings,
                                        const MainBudget& budget, const FinishingBound& bound,
                                        const std::vector<LeadIn>& lead_ins) {
  bodies_ = bodies;
  budget_ = &budget;
  bound_ = bound;
  if (capacity_ < endings.size() + kLanePadding) {
    capacity_ = endings.size() + kLanePadding;
    lanes_.resize(2 * capacity_ * (kLongestSievedMain + 1));
    opened_.resize(capacity_);
  }
  open_.clear();
  for (const auto& [reach, main] : lead_ins) {
    if (const int room = budget.room(main); room < 0 || !bound.allows(reach, room)) continue;
    take_step(start_lanes(endings, reach), {}, {main.blocks + 1, 1, main.helper_calls}, 1);
  }
  std::ranges::sort(open_);
  return {open_.begin(), std::unique(open_.begin(), open_.end())};
}

}  // namespace lightproof

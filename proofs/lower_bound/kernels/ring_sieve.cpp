#include "proofs/lower_bound/kernels/ring_sieve.hpp"

#include "model/state_graph.hpp"
#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {
namespace {

std::vector<int> nearest_places(const PoseGraph& graph) {
  const size_t most = rings_follow_whole_map(graph) ? kMostRingTiles : kMostRingTiles - 1;
  std::vector<int> places;
  const StateGraph search(graph.start(), [&](StateId state, int, std::vector<StateId>& successors) {
    const int pose = static_cast<int>(state);
    if (places.size() == most) return;
    if (std::ranges::count(places, pose / 4) == 0) places.push_back(pose / 4);
    for (const Block action : kActions) successors.push_back(graph.next(pose, action));
  });
  return places;
}

}  // namespace

RingSieve::RingSieve(const SearchSpace& space, const EffectTables& tables, RingKernel kernel)
    : space_(space),
      tables_(tables),
      kernel_(kernel),
      places_(nearest_places(space.graph)),
      lanes_(space.graph.size() / 4, places_.size()),
      planes_{static_cast<int>(std::min(lanes_.size(), places_.size() + 1))},
      ends_(space.graph.size(), ~Ends{0}) {
  for (size_t lane = 0; lane < places_.size(); ++lane) lanes_[places_[lane]] = lane;
  // A lane without a place keeps the run for good, with no light dark.
  for (StepPlanes& step : planes_.steps) {
    for (auto& plane : step.next.by_facing) plane.fill(planes_.tiles - 1);
    for (auto& plane : step.dark.by_facing) {
      plane.fill(0xFF);
      if (places_.size() < lanes_.size()) plane[places_.size()] = kNoEntry;
    }
  }
  for (int step = 0; step < 2; ++step) set_step(step, tables.letter(letter_number(kSteps[step])));
}

void RingSieve::set_step(int step, const Reach* table) {
  StepPlanes& planes = planes_.steps[step];
  planes.quarters = pose_of(table[0]) % 4;
  const std::span<const int> places = places_;
  const std::uint8_t* const lanes = lanes_.data();
  for (size_t lane = 0; lane < places.size(); ++lane) {
    for (int facing = 0; facing < 4; ++facing) {
      const Reach reach = table[4 * places[lane] + facing];
      planes.next.by_facing[facing][lane] = lanes[pose_of(reach) / 4];
      planes.dark.by_facing[facing][lane] = reach >> kPoseBits | kNoEntry;
    }
  }
}

// A lead-in that adds no light to those of its pose adds none to any that follow it. Whether it does is a toss-up, so
// nothing branches on it.
size_t RingSieve::find_lead_ins(const Rings::Kind& kind, int longest) {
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
  enter(space_.watched.standing(space_.graph.start()), kind.has_helper ? kCallsOwed - kind.share.calls : 0);
  for (size_t next = 0; longest > 0 && next < count; --longest) {
    const size_t end = count;
    lead_ins_.resize(std::max(lead_ins_.size(), end + (actions.size() + 1) * (end - next)));
    for (; next < end; ++next) {
      const auto [reach, owed] = lead_ins_[next];
      for (const Reach* table : actions) enter(followed_by(reach, table[pose_of(reach)]), owed);
      if (kind.has_helper) enter(followed_by(reach, helper[pose_of(reach)]), std::max(0, owed - 1));
    }
  }
  return count;
}

void RingSieve::prepare(const Rings::Kind& kind, int longest) {
  if (kind.has_helper) set_step(2, tables_.letter(kHelperLetter));
  for (auto& plane : planes_.entries.by_facing) plane.fill(0xFF);
  const size_t count = find_lead_ins(kind, longest);
  for (const LeadIn& lead_in : std::span(lead_ins_).first(count)) {
    const int pose = pose_of(lead_in.reach);
    planes_.entries.by_facing[pose % 4][lanes_[pose / 4]] &= std::exchange(ends_[pose], ~Ends{0});
  }
}

std::span<const std::uint16_t> RingSieve::open_links(std::span<const Ring> rings) {
  open_links_.resize(rings.size());
  kernel_(planes_, rings, open_links_.data());
  return open_links_;
}

}  // namespace lightproof

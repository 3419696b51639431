#include "proofs/lower_bound/kernels/ring_sieve.hpp"

#include "model/state_graph.hpp"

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
    : tables_(tables),
      kernel_(kernel),
      places_(nearest_places(space.graph)),
      lanes_(space.graph.size() / 4, places_.size()),
      planes_{static_cast<int>(std::min(lanes_.size(), places_.size() + 1))} {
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

// Runs that leave the tiles of a large map are followed a second time.
size_t RingSieve::cost() const {
  const size_t cost = kernel_.cost(planes_.tiles);
  return places_.size() < lanes_.size() ? cost * 3 / 2 : cost;
}

std::span<const std::uint16_t> RingSieve::open_links(std::span<const Ring> rings, bool has_helper,
                                                     std::span<const Reach> entries) {
  if (has_helper) set_step(2, tables_.letter(kHelperLetter));
  for (auto& plane : planes_.entries.by_facing) plane.fill(0xFF);
  for (const Reach entry : entries)
    planes_.entries.by_facing[pose_of(entry) % 4][lanes_[pose_of(entry) / 4]] &= entry >> kPoseBits;
  open_links_.resize(rings.size());
  kernel_.sift(planes_, rings, open_links_.data());
  return open_links_;
}

}  // namespace lightproof

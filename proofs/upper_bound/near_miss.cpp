#include "proofs/upper_bound/near_miss.hpp"

#include <algorithm>

namespace lightproof {
namespace {

constexpr int kStepsPerRun = 50;  // what it costs to set one up

}  // namespace

Program Draft::core() const {
  const Blocks closing(loops ? 1 : 0, kBodyCall);
  return {{routines[0] + closing, routines[1] + closing, routines[2]}};
}

NearMiss::NearMiss(const SearchSpace& space)
    : space_(space),
      starts_(space.graph.size()),
      lit_(space.level.rules.lights, space.graph.light_count(), space.graph.light_count()),
      pressed_(space.graph.light_count()) {
  for (const int light : space.watched.lights())
    distances_.push_back(space.graph.distances_to(space.graph.poses_on(light)));
}

void NearMiss::unfold(const Draft& draft, int routine, Blocks& blocks) const {
  for (const Block block : draft.routines[routine]) {
    if (is_call(block)) {
      unfold(draft, callee(block), blocks);
    } else {
      blocks += block;
    }
  }
}

int NearMiss::play(const Blocks& blocks, int pose) {
  steps_ += blocks.size();
  for (const Block block : blocks) {
    if (block != Block::press) {
      route_.push_back(pose = space_.graph.next(pose, block));
    } else if (const int light = space_.graph.light_at(pose); light >= 0) {
      lit_.press(light);
      pressed_[light] = 1;
      fewest_dark_ = std::min(fewest_dark_, lit_.dark());
    }
  }
  return pose;
}

// With few lights their count is no guide, so getting near an unpressed one earns part of its credit.
double NearMiss::distance_left() const {
  constexpr double kLightsPerAction = 0.15;
  constexpr int kMostLights = 2;
  double sum = 0;
  for (size_t i = 0, counted = 0; i < distances_.size() && counted < kMostLights; ++i) {
    if (pressed_[space_.watched.lights()[i]]) continue;
    int nearest = kUnreachable;
    for (const int pose : route_) nearest = std::min(nearest, distances_[i][pose]);
    sum += nearest;
    ++counted;
  }
  return kLightsPerAction * sum;
}

double NearMiss::measure(const Draft& draft) {
  lead_in_.clear();
  period_.clear();
  unfold(draft, kMain, lead_in_);
  lit_.switch_all_off();
  std::ranges::fill(pressed_, 0);
  fewest_dark_ = lit_.dark();
  route_.assign(1, space_.graph.start());
  int pose = play(lead_in_, route_[0]);
  if (draft.loops) {
    unfold(draft, kBody, period_);
    const int rounds = space_.level.rules.sticky() ? 1 : 2;
    while (fewest_dark_ > 0 && starts_[pose]++ < rounds) pose = play(period_, pose);
    for (const int visited : route_) starts_[visited] = 0;
  }
  steps_ += kStepsPerRun + pressed_.size() / 8;
  if (fewest_dark_ == 0) return 0;
  return static_cast<double>(fewest_dark_ + std::ranges::count(pressed_, 0)) / 2 + distance_left();
}

}  // namespace lightproof

#include "proofs/lower_bound/near_miss.hpp"

#include <algorithm>

namespace lightproof {
namespace {

constexpr std::uint8_t kPress = 4;
constexpr int kStepsPerRun = 50;  // what it costs to set one up

}  // namespace

Program Draft::core() const {
  const std::string closing = loops ? "1" : "";
  return {{routines[0] + closing, routines[1] + closing, routines[2]}};
}

NearMiss::NearMiss(const SearchSpace& space)
    : space_(space), starts_(space.graph.size()), lit_(space.graph.light_count()), pressed_(lit_) {
  for (const int light : space.watched.lights())
    distances_.push_back(space.graph.distances_to(space.graph.poses_on(light)));
}

void NearMiss::unfold(const Draft& draft, int routine, std::vector<std::uint8_t>& actions) const {
  for (const char block : draft.routines[routine]) {
    if (is_call(block)) {
      unfold(draft, callee(block), actions);
    } else {
      actions.push_back(block == 'F' ? 0 : block == 'L' ? 1 : block == 'R' ? 2 : block == 'J' ? 3 : kPress);
    }
  }
}

int NearMiss::play(const std::vector<std::uint8_t>& actions, int pose) {
  steps_ += actions.size();
  for (const std::uint8_t action : actions) {
    if (action != kPress) {
      route_.push_back(pose = space_.graph.next(pose, action));
    } else if (const int light = space_.graph.light_at(pose); light >= 0) {
      const std::uint8_t now = space_.level.sticky || !lit_[light] ? 1 : 0;
      dark_ += lit_[light] - now;
      lit_[light] = now;
      pressed_[light] = 1;
      fewest_dark_ = std::min(fewest_dark_, dark_);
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
  unfold(draft, 0, lead_in_);
  std::ranges::fill(lit_, 0);
  std::ranges::fill(pressed_, 0);
  fewest_dark_ = dark_ = space_.graph.light_count();
  route_.assign(1, space_.graph.start());
  int pose = play(lead_in_, route_[0]);
  if (draft.loops) {
    unfold(draft, 1, period_);
    const int rounds = space_.level.sticky ? 1 : 2;
    while (fewest_dark_ > 0 && starts_[pose]++ < rounds) pose = play(period_, pose);
    for (const int visited : route_) starts_[visited] = 0;
  }
  steps_ += kStepsPerRun + lit_.size() / 8;
  if (fewest_dark_ == 0) return 0;
  return static_cast<double>(fewest_dark_ + std::ranges::count(pressed_, 0)) / 2 + distance_left();
}

}  // namespace lightproof

#include "proofs/lower_bound/pruning/press_placement.hpp"

#include <algorithm>
#include <bit>

namespace lightproof {

PressPlacement::PressPlacement(const SearchSpace& space)
    : space_(space),
      all_lights_(~std::uint64_t{0} >> std::max(0, 64 - space.graph.light_count())),
      visits_before_(space.graph.size(), -1),
      lit_(space.level.rules.lights, space.graph.light_count(), space.graph.light_count()) {}

int PressPlacement::walk_routine(int routine, int pose) {
  const BlocksView blocks = skeleton_.routines[routine];
  for (size_t at = 0;; ++at) {
    const int light = space_.graph.light_at(pose);
    if (light >= 0 && (at == 0 || !is_turn(blocks[at - 1]) || space_.ties == Ties::keep)) {
      const int gap = first_gap_[routine] + static_cast<int>(at);
      gaps_[gap].lights |= std::uint64_t{1} << (light % 64);
      visits_.push_back({gap, light});
    }
    if (at == blocks.size()) return pose;
    const Block block = blocks[at];
    pose = is_call(block) ? walk_routine(callee(block), pose) : space_.graph.next(pose, block);
  }
}

void PressPlacement::walk() {
  visits_.clear();
  int pose = walk_routine(kMain, space_.graph.start());
  if (!skeleton_.loops) return;
  for (; visits_before_[pose] < 0; pose = walk_routine(kBody, pose)) {
    visits_before_[pose] = static_cast<int>(visits_.size());
    period_starts_.push_back(pose);
  }
  for (size_t at = visits_before_[pose], end = visits_.size(); at < end; ++at) visits_.push_back(visits_[at]);
  for (const int start : period_starts_) visits_before_[start] = -1;
  period_starts_.clear();
}

bool PressPlacement::run(const Skeleton& skeleton, int size, const CoreSink& sink) {
  skeleton_ = skeleton;
  size_ = size;
  sink_ = &sink;
  gaps_.clear();
  // The helper first: its gaps tend to be on the most lights, so the bounds on the rest are tight.
  for (int routine = kHelper; routine >= kMain; --routine) {
    const size_t length = skeleton.routines[routine].size();
    first_gap_[routine] = static_cast<int>(gaps_.size());
    lengths_[routine] = static_cast<int>(length) + (skeleton.loops && routine != kHelper ? 1 : 0);
    gaps_.resize(gaps_.size() + length + 1, {routine});
  }
  walk();
  Gap after;
  for (auto gap = gaps_.rbegin(); gap != gaps_.rend(); after = *gap++) {
    gap->later = gap->lights | after.later;
    gap->most = std::max(std::popcount(gap->lights), after.most);
  }
  return cost() > size || place(0, 0, size - cost());
}

bool PressPlacement::place(size_t from, std::uint64_t pressed, int spare) {
  if (pressed == all_lights_ && wins() && !(*sink_)(core())) return false;
  if (spare == 0) return true;
  const int dark = std::popcount(all_lights_ & ~pressed);
  for (size_t at = from; at < gaps_.size(); ++at) {
    Gap& gap = gaps_[at];
    if ((pressed | gap.later) != all_lights_ || spare * gap.most < dark) break;
    if (gap.lights == 0 || gap.presses == (space_.level.rules.sticky() ? 1 : 2)) continue;
    ++gap.presses;
    ++lengths_[gap.routine];
    if (const int left = size_ - cost(); left >= 0 && !place(at, pressed | gap.lights, left)) return false;
    --gap.presses;
    --lengths_[gap.routine];
  }
  return true;
}

bool PressPlacement::wins() {
  lit_.switch_all_off();
  for (const auto& [gap, light] : visits_) {
    for (int press = 0; press < gaps_[gap].presses; ++press) {
      lit_.press(light);
      if (lit_.all_on()) return true;
    }
  }
  return false;
}

int PressPlacement::cost() const { return space_.slots.cost(lengths_[0], lengths_[1], lengths_[2]); }

Program PressPlacement::core() const {
  Program program;
  for (int routine = 0; routine < 3; ++routine) {
    const BlocksView blocks = skeleton_.routines[routine];
    for (size_t at = 0; at <= blocks.size(); ++at) {
      program.routines[routine]
          .append(gaps_[first_gap_[routine] + at].presses, Block::press)
          .append(blocks.substr(at, 1));
    }
    if (skeleton_.loops && routine != kHelper) program.routines[routine] += kBodyCall;
  }
  return program;
}

}  // namespace lightproof

// Lemma 7 of docs/certificates.md: cores without procedures.
#pragma once

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "cores.hpp"
#include "labels.hpp"

namespace checker {

// A lower bound on the actions that take the robot to each of a set of watched lights. It stands on one of them first,
// in one of its target poses, and must go on from there to the rest. Cutting a length off at kFar keeps it a bound.
class Tours {
 public:
  explicit Tours(const Labels& known) : targets_(known.labels.size()), onward_(targets_ << known.watched.size(), kFar) {
    for (int pose = 0; pose < known.size(); ++pose) {
      for (const Label& label : known.labels)
        distance_.push_back(static_cast<short>(std::min<int>(label.distance[pose], kFar)));
    }
    for (size_t set = 1; set < size_t{1} << known.watched.size(); ++set) {
      for (size_t t = 0; t < targets_; ++t) {
        const size_t rest = set & ~(size_t{1} << known.labels[t].watched);
        if (rest != set) onward_[set * targets_ + t] = actions(known.labels[t].target, rest);
      }
    }
  }

  short actions(int pose, size_t set) const {
    short least = set == 0 ? short{0} : kFar;
    for (size_t t = 0; t < targets_; ++t) {
      least = std::min(least, static_cast<short>(distance_[pose * targets_ + t] + onward_[set * targets_ + t]));
    }
    return least;
  }

 private:
  static constexpr short kFar = 16000;
  size_t targets_;
  std::vector<short> distance_;
  std::vector<short> onward_;
};

// Such a core has an X for each light, and its other blocks are a route that stands on them all. The states that routes
// reach are listed by length, leaving out those that cannot finish in time.
inline void no_route_is_short_enough(const Level& level, const Labels& known, int limit) {
  int longest = limit - level.lights;
  while (longest >= 0 && cost(level, longest + level.lights, 0, 0) > limit) --longest;
  if (longest < level.lights - 1) return;
  const Tours tours(known);
  using Dark = std::vector<bool>;
  struct State {
    const Dark* dark;
    int count;
    int pose;
  };
  std::unordered_map<Dark, std::unordered_set<int>> seen;
  std::vector<State> next;
  size_t bytes = 0;
  Dark dark;
  const auto arrive = [&](const State& from, int pose, int left) {
    const int light = known.light[pose];
    dark = *from.dark;
    const int count = from.count - (light >= 0 && dark[light]);
    require(count > 0, "a program without procedures wins with fewer blocks than claimed");
    if (light >= 0) dark[light] = false;
    size_t set = 0;
    for (size_t i = 0; i < known.watched.size(); ++i) set |= size_t{dark[known.watched[i]]} << i;
    if (count > left || tours.actions(pose, set) > left) return;
    auto& [stored, poses] = *seen.try_emplace(dark).first;
    if (!poses.insert(pose).second) return;
    bytes += 64 + (poses.size() == 1 ? dark.size() / 8 + 150 : 0);
    within_limit(bytes < size_t{3} << 30, "the routes need more than the checker's limit of 3 GB");
    next.push_back({&stored, count, pose});
  };
  const Dark all(level.lights, true);
  arrive({&all, level.lights, known.start}, known.start, longest);
  for (int left = longest - 1; left >= 0 && !next.empty(); --left) {
    for (const State& state : std::exchange(next, {})) {
      for (const int pose : known.next[state.pose]) {
        if (pose != state.pose) arrive(state, pose, left);
      }
    }
  }
}

}  // namespace checker

// What the body of a frame does from each pose, worked out when first needed, and what it does in a loop.
#pragma once

#include <utility>

#include "words.hpp"

namespace checker {

class Body {
 public:
  explicit Body(const Search& search)
      : tables_(search.tables), effects_(search.graph.size()), began_a_period_(search.graph.size()) {}

  void take(const Frame& frame) {
    path_ = &frame.body;
    ++frames_;
  }

  Reach after(Reach reach) {
    Effect& effect = effects_[pose_of(reach)];
    if (effect.frame != frames_) {
      Reach entry = tables_.stay(pose_of(reach));
      for (const Table* table : *path_) entry = then(entry, *table);
      effect = {frames_, entry};
    }
    return joined(reach, effect.entry);
  }

  // Once a period starts in the pose of an earlier one, the route only repeats.
  bool loop_misses_a_light(Reach reach) {
    ++loops_;
    while (std::exchange(began_a_period_[pose_of(reach)], loops_) != loops_) reach = after(reach);
    return misses_some(reach);
  }

 private:
  struct Effect {
    std::uint64_t frame = 0;  // it holds for this one only
    Reach entry = 0;
  };

  const Tables& tables_;
  const std::vector<const Table*>* path_ = nullptr;
  std::uint64_t frames_ = 0;
  std::uint64_t loops_ = 0;
  std::vector<Effect> effects_;                // by pose
  std::vector<std::uint64_t> began_a_period_;  // by pose, the last loop that did so there
};

}  // namespace checker

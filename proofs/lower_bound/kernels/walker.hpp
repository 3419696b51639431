// Plays actions on the pose graph, with lights and elevators: the simulator's `act`, by table.
#pragma once

#include <vector>

#include "model/heights.hpp"
#include "model/light_panel.hpp"
#include "model/pose_graph.hpp"

namespace lightproof {

// A run that carries out more actions than this is not followed to its end. The simulator and the checkers go further.
inline constexpr std::int64_t kLongestWalk = 10'000'000;

struct Situation {
  int pose = 0;
  LightPanel lit;
  std::vector<int> heights;  // by elevator

  bool operator==(const Situation&) const = default;
  struct Hash {
    size_t operator()(const Situation& situation) const;
  };
};

class Walker {
 public:
  Walker(const Level& level, const PoseGraph& graph) : Walker(level, graph, level.rules.lights) {}
  Walker(const Level& level, const PoseGraph& graph, LightRule lights);

  const Situation& start() const { return start_; }

  void act(Situation& now, Block action) const { now.pose = after(now, now.pose, action); }

  // Stops at the win, and returns whether there was one.
  bool play(Situation& now, BlocksView actions) const {
    int pose = now.pose;
    for (const Block action : actions) {
      pose = after(now, pose, action);
      if (now.lit.all_on()) break;
    }
    now.pose = pose;
    return now.lit.all_on();
  }

 private:
  struct Spot {
    std::array<std::uint16_t, kActions.size()> next{};
    std::int16_t light = -1;
    std::int16_t elevator = -1;
    int height = 0;
  };

  static int height(const Situation& now, const Spot& spot) {
    return spot.elevator < 0 ? spot.height : now.heights[spot.elevator];
  }

  int after(Situation& now, int pose, Block action) const {
    const Spot& here = spots_[pose];
    if (action == Block::press) {
      if (here.light >= 0) now.lit.press(here.light);
      if (here.elevator >= 0) now.heights[here.elevator] = lifted(now.heights[here.elevator]);
      return pose;
    }
    const int to = here.next[number_of(action)];
    if (now.heights.empty() || is_turn(action)) return to;
    return passes(action, height(now, spots_[to]) - height(now, here), jump_down_) ? to : pose;
  }

  JumpDown jump_down_;
  std::vector<Spot> spots_;  // by pose
  Situation start_;
};

}  // namespace lightproof

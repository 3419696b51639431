// The poses that the robot can reach, and the actions between them.
//
// With elevators it has more than that: every move that some heights let pass. A run then follows it but for the moves
// that are blocked, so what it cannot reach, no run can.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "model/level.hpp"

namespace lightproof {

inline constexpr int kUnreachable = 1'000'000;

// A pose is numbered 4 * place + facing, where the places are the reachable tiles in reading order.
class PoseGraph {
 public:
  explicit PoseGraph(const Level& level);

  int size() const { return static_cast<int>(next_.size()); }
  int start() const { return start_; }
  int tile(int pose) const { return tiles_[pose / 4]; }

  // Only on a level that offers no turn does a place have facings that cannot be reached.
  bool reachable(int pose) const { return reachable_[pose]; }

  // An action that is not offered leaves the pose alone.
  int next(int pose, Block action) const { return next_[pose][number_of(action)]; }

  // Lights are numbered in reading order. Returns -1 where there is none.
  int light_at(int pose) const { return lights_[pose / 4]; }
  int light_count() const { return static_cast<int>(light_tiles_.size()); }
  int light_tile(int light) const { return light_tiles_[light]; }
  const std::vector<int>& poses_on(int light) const { return light_poses_[light]; }  // the reachable ones

  // The fewest actions from each pose to one of `targets`, or kUnreachable.
  std::vector<int> distances_to(const std::vector<int>& targets) const;

  // Numbers the strongly connected components so that no action leads to a higher one.
  std::vector<int> components() const;

 private:
  int start_ = 0;
  std::vector<std::array<int, 4>> next_;
  std::vector<bool> reachable_;
  std::vector<int> tiles_;
  std::vector<int> lights_;
  std::vector<int> light_tiles_;
  std::vector<std::vector<int>> light_poses_;
  struct Reversed;
  std::shared_ptr<const Reversed> reversed_;
};

}  // namespace lightproof

// One run of a loop with a light on every tile, which stands for its runs with every other choice of lights.
//
// Lights do not affect the route. So a level with lights L is won at the first press after which L is among the lit
// tiles, and some level is first won at a press exactly if no earlier press left all of the same tiles lit.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/level.hpp"

namespace lightproof {

// The simulator's moves on a map, by pose (4 * tile + facing) and by action as in kActions.
class MoveTable {
 public:
  explicit MoveTable(const Level& level);
  void update_around(const Level& level, int tile);  // after that tile has changed

  int after(int pose, int action) const { return next_[pose][action]; }
  int tiles() const { return static_cast<int>(next_.size()) / 4; }

 private:
  void update(const Level& level, int x, int y);

  std::vector<std::array<std::uint16_t, 4>> next_;
};

using Actions = std::vector<std::uint8_t>;  // indexes into kActions, and 4 for X
Actions actions_of(std::string_view blocks);

using TileSet = std::vector<std::uint64_t>;
inline bool holds_tile(std::span<const std::uint64_t> set, int tile) {
  return (set[tile / 64] >> (tile % 64) & 1) != 0;
}

class LightTrail {
 public:
  // Plays until a period begins with the pose and the lights of an earlier one.
  void record(const MoveTable& moves, int start, const Actions& lead_in, const Actions& period, bool sticky = false);

  int periods() const { return static_cast<int>(poses_.size()) - 1; }  // finished before the state came round again
  int pose_after(int done) const;                                      // any number of periods

  struct Win {
    int period = 0;
    TileSet lights;
  };
  // The latest first win in periods `earliest` to `latest`. If `images` maps each tile to its image under a quarter
  // turn, only sets of lights with that symmetry count.
  std::optional<Win> latest_win(int earliest, int latest = kLargestNumber, std::span<const int> images = {}) const;

  // The period in which a level with these lights is won, or -1.
  int period_won(const TileSet& lights) const;

 private:
  int play(const MoveTable& moves, int pose, const Actions& actions, int period, bool sticky);
  bool lit_after(size_t press, const std::uint64_t* lights) const;

  size_t words_ = 0;
  TileSet lit_;
  TileSet after_presses_;  // a set for each press
  std::vector<int> press_periods_;
  std::vector<int> press_tiles_;
  TileSet at_starts_;  // a set for each period's start
  std::vector<int> poses_;
  std::vector<int> same_pose_;   // by period, the one before that began in the same pose, or -1
  std::vector<int> last_start_;  // by pose, the last period that began there, or -1
  int cycle_start_ = 0;
};

}  // namespace lightproof

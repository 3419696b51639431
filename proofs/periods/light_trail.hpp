// One run of a loop with a light on every tile, which stands for its runs with every other choice of lights.
//
// Lights do not affect the route. So a level with lights L is won at the first press after which L is among the lit
// tiles, and some level is first won at a press exactly if no earlier press left all of the same tiles lit.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/light_panel.hpp"
#include "model/move_table.hpp"

namespace lightproof {

using TileSet = std::vector<std::uint64_t>;
inline bool holds_tile(std::span<const std::uint64_t> set, int tile) {
  return (set[tile / 64] >> (tile % 64) & 1) != 0;
}

class LightTrail {
 public:
  // The blocks hold no calls. Plays until a period begins with the pose and the lights of an earlier one.
  void record(const MoveTable& moves, int start, BlocksView lead_in, BlocksView period,
              LightRule rule = LightRule::toggle);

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
  int play(const MoveTable& moves, int pose, BlocksView blocks, int period);
  bool lit_after(size_t press, const std::uint64_t* lights) const;

  size_t words_ = 0;
  LightPanel lit_;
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

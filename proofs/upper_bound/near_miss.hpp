// How close a core comes to winning. It only steers a heuristic; the simulator judges what that finds.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/light_panel.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

struct Draft {
  std::array<Blocks, 3> routines;  // without the calls that enter and close a loop
  bool loops = false;

  Program core() const;
};

class NearMiss {
 public:
  explicit NearMiss(const SearchSpace& space);

  // 0 for a winner, and otherwise about the number of lights that are missing.
  double measure(const Draft& draft);

  std::uint64_t steps() const { return steps_; }  // of all runs so far

 private:
  void unfold(const Draft& draft, int routine, Blocks& blocks) const;
  int play(const Blocks& blocks, int pose);
  double distance_left() const;

  const SearchSpace& space_;
  std::vector<std::vector<int>> distances_;  // by watched light and pose
  Blocks lead_in_;
  Blocks period_;
  std::vector<std::uint8_t> starts_;  // by pose, the periods begun there
  LightPanel lit_;
  std::vector<std::uint8_t> pressed_;  // by light
  std::vector<int> route_;
  int fewest_dark_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace lightproof

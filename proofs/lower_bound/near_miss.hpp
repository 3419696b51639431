// How close a core comes to winning. It only steers a heuristic; the simulator judges what that finds.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

struct Draft {
  std::array<std::string, 3> routines;  // without the calls that enter and close a loop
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
  void unfold(const Draft& draft, int routine, std::vector<std::uint8_t>& actions) const;
  int play(const std::vector<std::uint8_t>& actions, int pose);
  double distance_left() const;

  const SearchSpace& space_;
  std::vector<std::vector<int>> distances_;  // by watched light and pose
  std::vector<std::uint8_t> lead_in_;
  std::vector<std::uint8_t> period_;
  std::vector<std::uint8_t> starts_;  // by pose, the periods begun there
  std::vector<std::uint8_t> lit_;     // by light
  std::vector<std::uint8_t> pressed_;
  std::vector<int> route_;
  int dark_ = 0;
  int fewest_dark_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace lightproof

// The course of a program's calls, which is the same on every map.
#pragma once

#include <array>
#include <cstdint>

#include "model/program.hpp"

namespace lightproof {

class Unfolding {
 public:
  // Throws RunTooLong past kLongestUnfolding.
  explicit Unfolding(const Program& program);

  bool returns(int routine) const { return returns_[routine]; }
  int successor(int routine) const { return successor_[routine]; }  // the call that a routine never comes back from
  int loop_head() const {
    return loop_head_;
  }  // the routine whose start begins each period, or -1 if the run is finite

 private:
  void measure(int routine, const Blocks& blocks);

  std::array<bool, kRoutines> returns_{};
  std::array<std::int64_t, kRoutines> length_{};  // the blocks carried out until it returns or calls its successor
  std::array<int, kRoutines> successor_{};
  int loop_head_ = -1;
};

}  // namespace lightproof

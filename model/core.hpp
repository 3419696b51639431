// A core is a program in which every procedure is called from at least two places, with slots set aside.
//
// Writing out a procedure that is called from one place keeps the run and saves one block. So every program is a core
// with up to two stretches of blocks moved out into spare procedures, at one block each, and a shortest program does
// that only as far as the slots force it. Searching cores therefore misses no program.
#pragma once

#include <array>
#include <functional>

#include "model/program.hpp"

namespace lightproof {

inline constexpr int kNoFit = 4 * kLargestNumber;

// The routines of a core. Only MAIN and the body call anything.
inline constexpr int kMain = 0;
inline constexpr int kBody = 1;
inline constexpr int kHelper = 2;
inline constexpr Block kBodyCall = call_of(kBody);
inline constexpr Block kHelperCall = call_of(kHelper);

class Slots {
 public:
  explicit Slots(const Rules& rules) : room_{rules.room(0), rules.room(1), rules.room(2)} {}

  int total() const { return room_[0] + room_[1] + room_[2]; }

  // The size of the shortest program with a core of these routine lengths, or kNoFit. An unused procedure has length 0,
  // and `second` is unused if `first` is. Never falls when a length grows.
  int cost(int main, int first = 0, int second = 0) const;
  int cost(const Program& core) const;

  // Visits the programs of size cost(core) that have this core, some more than once, until `visit` returns false.
  void for_each_program(const Program& core, const std::function<bool(const Program&)>& visit) const;

  // One of them. The core must fit.
  Program fit(const Program& core) const;

 private:
  bool move_out(const Program& program, int moves, const std::function<bool(const Program&)>& visit) const;

  std::array<int, 3> room_;
};

}  // namespace lightproof

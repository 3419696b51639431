// A core is a program in which every procedure is called from at least two places, with slots set aside.
//
// Writing out a procedure that is called from one place keeps the run and saves one block. So every program is a core
// with some stretches of blocks moved out into spare procedures, at one block each, and a shortest program does that
// only as far as the slots force it. Searching cores therefore misses no program.
#pragma once

#include <array>
#include <functional>

#include "model/program.hpp"
#include "model/rules.hpp"

namespace lightproof {

inline constexpr int kNoFit = 10 * kLargestNumber;

// The routines of a core with up to two procedures. Only MAIN and the body call anything.
inline constexpr int kMain = 0;
inline constexpr int kBody = 1;
inline constexpr int kHelper = 2;
inline constexpr Block kBodyCall = call_of(kBody);
inline constexpr Block kHelperCall = call_of(kHelper);

// By routine. An unused procedure has length 0.
using CoreLengths = std::array<int, kRoutines>;
CoreLengths lengths_of(const Program& core);

class Slots {
 public:
  using Visit = std::function<bool(const Program&)>;  // returns whether to go on

  explicit Slots(const Rules& rules);

  int total() const;

  // The size of the shortest program with such a core, or kNoFit. Grows by at least as much as any length.
  int cost(CoreLengths lengths) const;
  int cost(int main, int first = 0, int second = 0) const { return cost({main, first, second}); }
  int cost(const Program& core) const { return cost(lengths_of(core)); }

  // Visits the programs of this size that have this core, some more than once.
  void for_each_program(const Program& core, int size, const Visit& visit) const;

  // One of the shortest. The core must fit.
  Program fit(const Program& core) const;

 private:
  using Spares = unsigned;  // a bit for each procedure that is free

  bool for_each_naming(const std::vector<int>& used, const std::function<bool(const Renaming&, Spares)>& visit) const;
  int fewest_moves(CoreLengths lengths, Spares spares) const;
  bool move_out(const Program& program, Spares spares, int moves, const Visit& visit) const;

  std::array<int, kRoutines> room_{};
  std::array<int, kRoutines> sorted_room_{};  // the procedures' largest first
};

}  // namespace lightproof

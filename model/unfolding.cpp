#include "model/unfolding.hpp"

#include <fmt/core.h>

#include "model/simulator.hpp"

namespace lightproof {

Unfolding::Unfolding(const Program& program) {
  // A routine returns once all its callees are known to; what is left after the last round never does.
  for (int round = 0; round < kRoutines; ++round) {
    for (int routine = 0; routine < kRoutines; ++routine) {
      if (!returns_[routine]) measure(routine, program.routines[routine]);
    }
  }
  std::array<bool, kRoutines> entered{};
  std::int64_t length = 0;
  int routine = 0;
  for (; !entered[routine]; routine = successor_[routine]) {
    entered[routine] = true;
    length += length_[routine];
    if (length > kLongestUnfolding) {
      throw RunTooLong(fmt::format("the program unfolds to more than the limit of {} blocks before it ends or loops",
                                   kLongestUnfolding));
    }
    if (returns_[routine]) return;
  }
  loop_head_ = routine;
}

void Unfolding::measure(int routine, const Blocks& blocks) {
  std::int64_t& length = length_[routine] = 0;
  for (const Block block : blocks) {
    ++length;
    if (!is_call(block)) continue;
    if (!returns_[callee(block)]) {
      successor_[routine] = callee(block);
      return;
    }
    length = std::min(length + length_[callee(block)], kLongestUnfolding + 1);
  }
  returns_[routine] = true;
}

}  // namespace lightproof

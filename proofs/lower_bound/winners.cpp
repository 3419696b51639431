#include "proofs/lower_bound/winners.hpp"

#include <algorithm>

#include "model/simulator.hpp"

namespace lightproof {

void require_listable(double programs, int size) {
  constexpr double kMostListedBlocks = 20'000'000;
  if (programs * size > kMostListedBlocks) throw LimitReached{Stop::memory_limit};
}

bool Winners::add(const Program& program) {
  verdict_.offer(space_.level, program);
  // A shortest winner carries out all its blocks.
  const bool shortest = program.blocks() == verdict_.program->blocks();
  if (shortest || simulate(space_.level, program).blocks_used == program.blocks()) programs_.insert(program);
  if (!wants_all()) return false;
  require_listable(static_cast<double>(programs_.size()), program.blocks());
  deadline_.check();
  return true;
}

bool Winners::add_core(const Program& core, int size) {
  space_.slots.for_each_program(core, size, [&](const Program& program) { return add(program); });
  return wants_all();
}

std::vector<Program> Winners::list() const {
  std::vector<Program> programs(programs_.begin(), programs_.end());
  std::ranges::stable_sort(programs, {}, &Program::blocks);
  return programs;
}

}  // namespace lightproof

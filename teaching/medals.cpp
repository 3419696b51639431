#include "teaching/medals.hpp"

#include <algorithm>

#include "proofs/lower_bound/solve.hpp"
#include "teaching/audit.hpp"

namespace lightproof {
namespace {

int gold_for(Level level) {
  constexpr double kSeconds = 1;
  if (level.par) return *level.par;
  std::vector<Finding> ignored;
  std::optional<Program> winner = replay_solution(level, ignored);
  if (!winner) winner = solve(level, {.deadline = Deadline(kSeconds)}).verdict.program;
  level.rules = {};  // The games know none of these.
  if (!winner) winner = solve(level, {.deadline = Deadline(kSeconds)}).verdict.program;
  return winner ? winner->blocks() : 0;
}

}  // namespace

Medals medals_for(const Level& level) {
  if (level.medals) return *level.medals;
  const int gold = gold_for(level);
  const int step = std::max(1, gold / 4);
  return {gold, std::min(gold + step, kLargestNumber), std::min(gold + 2 * step, kLargestNumber)};
}

}  // namespace lightproof

// No solution has fewer clicks.
#pragma once

#include "pairs.hpp"

namespace checker::lights_out {

inline void no_solution_is_lighter(Reader& reader, const Board& board, const Bits& seed, long clicks, int threads) {
  const std::vector<Bits> kernel = kernel_is_complete(reader, board);
  const bool split = Reader(reader).words().size() > 2;
  const Words from = reader.match(split ? "classes 4 from _" : "classes 1");
  if (kernel.empty()) return;
  const Bits solution = board.pattern(seed, true);
  const long score = static_cast<long>(board.cells()) - 2 * clicks;
  const int least = split ? number(from[0], -(1 << 25), 1 << 25) : static_cast<int>(score) + 1;

  Tails tails(board, solution, kernel, split ? 4 : 1);
  tails.every_high_score_is_listed(least, threads);
  long highest = least - 1;
  for (const Class& part : tails.classes) {
    if (!part.tail.empty()) highest = std::max<long>(highest, part.tail[0].score);
  }
  if (!split) return require(highest < least, "a solution has fewer clicks than claimed");
  require(highest + 3L * (least - 1) <= score, "the tails begin too high to hold every lighter solution");
  Pairs(tails, solution, least, score, clicks).no_pair_is_lighter(threads);
}

}  // namespace checker::lights_out

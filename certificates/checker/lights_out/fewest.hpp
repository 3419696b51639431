// Lemmas 4 and 5 of docs/lights-out.md: no solution has fewer clicks.
#pragma once

#include "../threads.hpp"
#include "kernel.hpp"

namespace checker::lights_out {

// A solution's score on some cells is those not clicked less those clicked. A choice is a set of kernel patterns to add
// to the solution, and flips a cell if it shares an odd number of bits with the cell's signature.
struct Class {
  std::vector<size_t> cells;
  std::vector<Bits> kernel;  // only those with a pivot touch these cells
  std::vector<size_t> pivots;
  std::vector<std::pair<int, Word>> tail;  // scores and their choices, highest first
  std::vector<Word> listed;                // those choices, sorted
  std::vector<bool> ends;                  // by the low bits of a choice, whether some listed one has them

  bool lists(Word choice) const {
    return ends[choice & (ends.size() - 1)] && std::ranges::binary_search(listed, choice);
  }
  Bits adding(Word choice, Bits pattern) const {
    for (; choice != 0; choice &= choice - 1) add(pattern, kernel[std::countr_zero(choice)]);
    return pattern;
  }
  // The choice that has this pattern's values on the pivots.
  Word choice_in(const Bits& pattern) const {
    Word choice = 0;
    for (size_t i = 0; i < pivots.size(); ++i) choice |= Word{get(pattern, pivots[i])} << i;
    return choice;
  }
};

constexpr size_t kLanes = 16;
constexpr size_t kRows = 512;
using Lanes = int __attribute__((vector_size(4 * kLanes), aligned(64)));

// Lemma 4. The scores of 8192 choices that share their high bits, by the Walsh-Hadamard transform. Bit 63 of a
// signature is the cell's click in the solution.
FOR_EACH_PROCESSOR inline void high_scores(const std::vector<Word>& signatures, Word block, int least,
                                           std::vector<std::pair<int, Word>>& found) {
  Lanes signs[2 * kLanes];
  for (size_t i = 0; i < 2 * kLanes * kLanes; ++i)
    signs[i / kLanes][i % kLanes] = 1 - 2 * (std::popcount(i / kLanes & (i % kLanes + kLanes)) % 2);
  Lanes scores[kRows] = {};
  const Word high = block * kLanes * kRows;
  for (const Word signature : signatures) {
    scores[signature / kLanes % kRows] +=
        signs[signature % kLanes + std::popcount(signature & (high | Word{1} << 63)) % 2 * kLanes];
  }
  for (size_t half = 1; half < kRows; half *= 2) {
    for (size_t row = 0; row < kRows; row = (row + half + 1) & ~half) {
      const Lanes difference = scores[row] - scores[row + half];
      scores[row] += scores[row + half];
      scores[row + half] = difference;
    }
  }
  Lanes below = ~Lanes{};  // by lane, negative while every score is below `least`
  for (const Lanes& row : scores) below &= row - least;
  for (size_t lane = 0; lane < kLanes; ++lane) {
    for (size_t row = 0; below[lane] >= 0 && row < kRows; ++row) {
      if (scores[row][lane] >= least) found.emplace_back(int{scores[row][lane]}, high + row * kLanes + lane);
    }
  }
}

inline Class list_tail(Class part, const Bits& solution, int least, int threads) {
  part.pivots = eliminate(part.kernel, part.cells);
  const size_t rank = part.pivots.size();
  within_limit(rank <= 48, "a class is checked only up to rank 48");
  std::vector<Word> signatures;
  for (const size_t cell : part.cells) {
    Word& signature = signatures.emplace_back(Word{get(solution, cell)} << 63);
    for (size_t i = 0; i < rank; ++i) signature |= Word{get(part.kernel[i], cell)} << i;
  }
  std::mutex mutex;
  const Word blocks = std::max<Word>(1, (Word{1} << rank) / (kLanes * kRows));
  for_each_task((blocks + 63) / 64, threads, [&](size_t task) {
    std::vector<std::pair<int, Word>> found;
    for (Word block = 64 * task; block < std::min<Word>(64 * task + 64, blocks); ++block)
      high_scores(signatures, block, least, found);
    std::erase_if(found, [&](const auto& entry) { return entry.second >> rank != 0; });
    const std::scoped_lock lock(mutex);
    part.tail.insert(part.tail.end(), found.begin(), found.end());
    within_limit(part.tail.size() <= 1 << 22, "too many solutions score that high");
  });
  std::ranges::sort(part.tail, std::greater());
  part.ends.resize(64 * std::bit_ceil(part.tail.size()));
  for (const auto& entry : part.tail) part.ends[part.listed.emplace_back(entry.second) % part.ends.size()] = true;
  std::ranges::sort(part.listed);
  return part;
}

// Lemma 5. Let a solution's best two classes be the first two here, with scores a and b. To beat `score` it needs
// a + 3b > score, and on one of the other classes more than half of score - a - b. All such solutions are tried.
inline void no_pair_is_lighter(const std::array<const Class*, 4>& order, const Bits& solution, int least, long score,
                               long clicks) {
  const Class& best = *order[0];
  const Class& next = *order[1];
  // The patterns that `best` does not see. Adding clearing(p) to p clears the cells that decide it on `next`.
  Class hidden = {{}, {best.kernel.begin() + std::ssize(best.pivots), best.kernel.end()}};
  hidden.pivots = eliminate(hidden.kernel, next.cells);
  const size_t open = hidden.kernel.size() - hidden.pivots.size();
  within_limit(open <= 8, "two classes leave too much of the kernel open");
  const auto clearing = [&](const Bits& pattern) {
    return hidden.adding(hidden.choice_in(pattern), Bits(pattern.size()));
  };
  const auto change = [&](size_t j) { return clearing(next.adding(next.tail[j].second, solution)); };
  std::vector<std::array<Word, 2>> choices;  // of change(j) on the other two classes
  std::vector<Bits> changes;                 // the first of them, kept for speed
  for (const auto& [a, choice] : best.tail) {
    if (4L * a <= score) break;
    Bits base = best.adding(choice, solution);
    add(base, clearing(base));
    const size_t from = std::ranges::lower_bound(next.tail, std::pair(a, ~Word{0}), std::greater()) - next.tail.begin();
    for (Word free = 0; free >> open == 0; ++free) {
      if (free > 0) add(base, hidden.kernel[hidden.pivots.size() + std::countr_zero(free)]);
      const Word third = order[2]->choice_in(base) ^ order[2]->choice_in(solution);
      const Word fourth = order[3]->choice_in(base) ^ order[3]->choice_in(solution);
      for (size_t j = from; j < next.tail.size() && a + 3L * next.tail[j].first > score; ++j) {
        while (choices.size() <= j) {
          const Bits made = change(choices.size());
          choices.push_back({order[2]->choice_in(made), order[3]->choice_in(made)});
          if (choices.size() * made.size() < 1 << 24) changes.push_back(made);
        }
        const bool must_be_listed = score - a - next.tail[j].first >= 2 * (least - 1L);
        if (must_be_listed && !order[2]->lists(third ^ choices[j][0]) && !order[3]->lists(fourth ^ choices[j][1]))
          continue;
        const long found = j < changes.size() ? distance(base, changes[j]) : distance(base, change(j));
        require(found >= clicks, "a solution has fewer clicks than claimed");
      }
    }
  }
}

inline void no_solution_is_lighter(Reader& reader, const Board& board, const Bits& seed, long clicks, int threads) {
  const std::vector<Bits> kernel = kernel_is_complete(reader, board);
  const bool split = Reader(reader).words().size() > 2;
  const Words from = reader.match(split ? "classes 4 from _" : "classes 1");
  if (kernel.empty()) return;
  const Bits solution = board.pattern(seed, true);
  const long score = long(board.cells()) - 2 * clicks;
  const int least = split ? number(from[0], -(1 << 25), 1 << 25) : int(score) + 1;
  std::vector<std::vector<size_t>> cells(split ? 4 : 1);
  for (size_t cell = 0; cell < board.cells(); ++cell)
    cells[split ? cell / board.width % 2 * 2 + cell % board.width % 2 : 0].push_back(cell);
  std::vector<Class> classes;
  long highest = least - 1;
  for (std::vector<size_t>& part : cells) {
    classes.push_back(list_tail({std::move(part), kernel}, solution, least, threads));
    if (!classes.back().tail.empty()) highest = std::max<long>(highest, classes.back().tail[0].first);
  }
  if (!split) return require(highest < least, "a solution has fewer clicks than claimed");
  require(highest + 3L * (least - 1) <= score, "the tails begin too high to hold every lighter solution");
  std::vector<std::array<const Class*, 4>> orders;
  std::array<const Class*, 4> order = {classes.data(), &classes[1], &classes[2], &classes[3]};
  do {
    if (order[2] < order[3]) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  for_each_task(orders.size(), threads,
                [&](size_t i) { no_pair_is_lighter(orders[i], solution, least, score, clicks); });
}

}  // namespace checker::lights_out

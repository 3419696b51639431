#include "proofs/lights_out/fewest_clicks.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "proofs/lights_out/pair_search.hpp"

namespace lightproof::lights_out {
namespace {

constexpr size_t kLargestWholeKernel = 16;  // below this, splitting saves nothing
constexpr size_t kLargestRank = 48;
constexpr size_t kMostHiddenFromAPair = 8;
constexpr size_t kLongestTail = 1 << 22;
constexpr size_t kFirstEntries = 300;

std::vector<CellClass> parity_classes(const LightsBoard& board, const std::vector<Bits>& kernel) {
  std::vector<CellClass> classes;
  for (int parity = 0; parity < 4; ++parity) {
    Bits cells(board.cells());
    for (int y = parity / 2; y < board.height; y += 2) {
      for (int x = parity % 2; x < board.width; x += 2) cells.flip(static_cast<size_t>(y) * board.width + x);
    }
    classes.push_back(class_of(std::move(cells), kernel));
  }
  return classes;
}

double cost_of(const std::vector<CellClass>& classes) {
  double cost = 0;
  for (const CellClass& one : classes) {
    for (const CellClass& other : classes) {
      if (&one != &other && class_of(other.cells, one.hidden).hidden.size() > kMostHiddenFromAPair) return HUGE_VAL;
    }
    cost += one.seen.size() > kLargestRank ? HUGE_VAL : transform_cost(one.seen.size(), one.cells.count());
  }
  return cost;
}

// The least score b for which the highest score and 3b beat the pattern. A lighter solution's best two classes reach
// it.
int needed_score(const std::vector<CellClass>& classes, const Bits& pattern) {
  int highest = std::numeric_limits<int>::min();
  for (const CellClass& one : classes) highest = std::max(highest, one.tail.best[0].score);
  return static_cast<int>(std::floor(static_cast<double>(score_of(pattern) - highest) / 3)) + 1;
}

void search_classes(std::vector<CellClass>& classes, const Bits& solution, double most_cost, Fewest& best,
                    const Effort& effort) {
  const auto list = [&](size_t index, size_t keep, int least) {
    Effort part = effort;
    if (effort.progress)
      part.progress = [&](double fraction) { effort.progress((static_cast<double>(index) + fraction) / 4); };
    classes[index].tail = best_scores(solution, classes[index].seen, classes[index].cells, keep, part, least);
  };
  for (size_t i = 0; i < classes.size(); ++i) {
    list(i, std::clamp<size_t>((size_t{1} << classes[i].seen.size()) / 16384, 1 << 13, kLongestTail), kAnyScore);
  }
  // The very best entries come first, to set a high bar for the rest. That also shows how long the tails must be.
  PairSearch(classes, solution, std::numeric_limits<int>::max(), kFirstEntries).improve(best.pattern, effort);
  for (size_t i = 0; i < classes.size(); ++i) {
    const int needed = needed_score(classes, best.pattern);
    if (classes[i].tail.complete_from > needed) list(i, kLongestTail, needed);
  }
  int listed_from = needed_score(classes, best.pattern);
  for (const CellClass& one : classes) listed_from = std::max(listed_from, one.tail.complete_from);
  const PairSearch pairs(classes, solution, listed_from, kLongestTail);
  if (pairs.cost(best.pattern) > most_cost) return;
  pairs.improve(best.pattern, effort);
  best.tail_from = needed_score(classes, best.pattern);
  best.minimal = *best.tail_from >= listed_from;
}

// Minimises exactly over a few of the kernel's dimensions at a time.
void descend(std::vector<Bits> kernel, Fewest& best, const Effort& effort) {
  const size_t cells = best.pattern.size();
  std::mt19937_64 random(1);
  const auto rank = std::min<std::ptrdiff_t>(std::ssize(kernel), 18);
  for (size_t round = 0; round < std::clamp<size_t>(4'000'000 / cells, 1, 64); ++round) {
    for (std::ptrdiff_t i = 0; i < rank; ++i) std::swap(kernel[i], kernel[i + random() % (kernel.size() - i)]);
    const std::vector<Bits> some(kernel.begin(), kernel.begin() + rank);
    const Tail tail = best_scores(best.pattern, some, Bits(cells, true), 1, {effort.threads, effort.deadline});
    best.pattern = with_choice(best.pattern, some, tail.best[0].choice);
  }
}

}  // namespace

Fewest fewest_clicks(const LightsBoard& board, const Bits& solution, std::vector<Bits> kernel, double most_cost,
                     const Effort& effort) {
  Fewest best = {solution};
  const double whole_cost = kernel.size() > kLargestRank ? HUGE_VAL : transform_cost(kernel.size(), board.cells());
  std::vector<CellClass> classes;
  if (kernel.size() > kLargestWholeKernel && kernel.size() <= 2 * kLargestRank) classes = parity_classes(board, kernel);
  const double split_cost = classes.empty() ? HUGE_VAL : cost_of(classes);
  try {
    if (split_cost < whole_cost && split_cost <= most_cost) search_classes(classes, solution, most_cost, best, effort);
    if (!best.minimal && whole_cost <= most_cost) {
      const Tail tail = best_scores(solution, kernel, Bits(solution.size(), true), 1, effort);
      return {with_choice(solution, kernel, tail.best[0].choice), true};
    }
    if (!best.minimal) descend(std::move(kernel), best, effort);
  } catch (const LimitReached&) {
    best.minimal = false;
  }
  return best;
}

}  // namespace lightproof::lights_out

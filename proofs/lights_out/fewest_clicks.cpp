#include "proofs/lights_out/fewest_clicks.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "proofs/lights_out/pair_search.hpp"

namespace lightproof::lights_out {
namespace {

constexpr size_t kLargestWholeKernel = 16;  // up to here, splitting saves nothing
constexpr double kLeastCostToSave = 1e8;

// What the finished passes prove. Scores differ by two for each click.
std::optional<std::int64_t> fewest_possible(const Progress& progress) {
  if (!progress.cleared) return {};
  const std::int64_t above_the_bar = (static_cast<std::int64_t>(progress.best.size()) - *progress.cleared + 1) / 2;
  return std::clamp<std::int64_t>(above_the_bar, 0, progress.best.count());
}

// The bar comes down in steps that each take several times as long as the last, until a solution is at it. So no
// pass tries many more pairs than the proof needs.
void lower_the_bar(ParityClasses& classes, double most_cost, Run& run) {
  Progress& progress = run.progress;
  const auto step = static_cast<std::int64_t>(0.4 * std::sqrt(progress.best.size())) + 1;
  progress.bar = progress.bar.value_or(4L * classes.highest());
  std::optional<PairSearch> pairs(classes);
  for (;;) {
    const std::int64_t bar = *progress.bar;
    if (needed_score(classes.highest(), bar) < classes.complete_from()) {
      pairs.reset();
      if (!classes.list_from(needed_score(classes.highest(), bar), run)) return;
      pairs.emplace(classes);
    }
    if (pairs->cost(bar) > most_cost) return;
    pairs->finish_pass(run);
    progress.cleared = bar;
    if (fewest_possible(progress) == progress.best.count()) return;
    const std::int64_t lowest_listed = classes.highest() + 3 * (classes.complete_from() - 1L);
    progress.bar = std::max({bar - step, score_of(progress.best), bar > lowest_listed ? lowest_listed : bar - step});
    progress.rounds_done = 0;
  }
}

Bits lightest_among(const std::vector<Bits>& vectors, const Bits& solution, Run& run) {
  const CellClass all = {Bits(solution.size(), true), {}, vectors};
  return with_choice(solution, vectors, best_scores(all, solution, {"all"}, run).best[0].choice);
}

// Minimises exactly over a few of the kernel's dimensions at a time.
void descend(std::vector<Bits> kernel, Bits& best, const Effort& effort) {
  std::mt19937_64 random(1);
  const auto rank = std::min<std::ptrdiff_t>(std::ssize(kernel), kBlockBits + 1);
  for (size_t round = 0; round < std::clamp<size_t>(4'000'000 / best.size(), 1, 64); ++round) {
    for (std::ptrdiff_t i = 0; i < rank; ++i) std::swap(kernel[i], kernel[i + random() % (kernel.size() - i)]);
    Run run(effort, false);
    best = lightest_among({kernel.begin(), kernel.begin() + rank}, best, run);
  }
}

}  // namespace

Fewest fewest_clicks(const LightsBoard& board, const Bits& solution, std::vector<Bits> kernel, double most_cost,
                     const Effort& effort) {
  const double whole_cost = kernel.size() > kLargestRank ? HUGE_VAL : transform_cost(kernel.size(), board.cells());
  std::optional<ParityClasses> classes;
  if (kernel.size() > kLargestWholeKernel && kernel.size() <= 2 * kLargestRank)
    classes.emplace(symmetries_of(board), solution, kernel);
  const double split_cost = classes ? classes->cost() : HUGE_VAL;
  const double cost = std::min(split_cost, whole_cost);
  Run run(effort, cost >= kLeastCostToSave && cost <= most_cost);
  Bits& best = run.progress.best;
  if (best.size() == 0) best = solution;
  const auto is_minimal = [&] { return fewest_possible(run.progress) == best.count(); };
  std::optional<int> highest;
  try {
    if (split_cost < whole_cost && split_cost <= most_cost) {
      classes->list_tails(run);
      highest = classes->highest();
      lower_the_bar(*classes, most_cost, run);
    }
    if (!is_minimal() && whole_cost <= most_cost) return {lightest_among(kernel, solution, run), true};
    if (!is_minimal()) {
      run.save();
      descend(std::move(kernel), best, effort);
    }
  } catch (const LimitReached&) {
    run.save();
  }
  const std::optional<std::int64_t> at_least = fewest_possible(run.progress);
  if (!at_least || !highest) return {best};
  return {best, is_minimal(), is_minimal() ? std::nullopt : at_least,
          needed_score(*highest, board.cells() - 2 * *at_least)};
}

}  // namespace lightproof::lights_out

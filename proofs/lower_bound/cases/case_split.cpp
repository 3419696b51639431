#include "proofs/lower_bound/cases/case_split.hpp"

#include <algorithm>
#include <cmath>

#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {
namespace {

constexpr double kWorkPerCase = 1 << 22;
constexpr double kWorkPerTask = 1 << 14;

// Adds the case with no prefix, if a core of these lengths fits.
void plan(const SearchSpace& space, Case one, int size, std::vector<PlannedCase>& plans) {
  const int shortest = one.shape == Shape::loop ? 0 : 2;
  const int longest = MainBudget(space, one, size, 0).longest();
  if (longest < shortest) return;
  // Presses only rise, and calls owed only fall, with the number of nested calls.
  const int room = MainBudget(space, one, size, one.helper > 0 ? one.body : 0).room({});
  one.by_counting = room < 0;
  // The memo of MAIN's states flattens the growth after a few blocks.
  const double choices = std::pow(one.shape == Shape::loop ? 2 : 3, std::clamp(room - shortest, 0, 6));
  plans.push_back({one, one.by_counting ? 0 : choices * space.words.count(one, one.helper + one.body)});
}

std::vector<PlannedCase> whole_cases(const SearchSpace& space, int size) {
  std::vector<PlannedCase> plans;
  for (int helper = 0; space.slots.cost(1, 1, helper) < size; ++helper) {
    for (int body = 1; space.slots.cost(1, body, helper) < size; ++body) {
      for (const Shape shape : {Shape::loop, Shape::finite}) plan(space, {shape, helper, body}, size, plans);
    }
  }
  std::ranges::stable_sort(plans, {}, &PlannedCase::work);
  return plans;
}

int prefix_length(const SearchSpace& space, const PlannedCase& whole, double most_work) {
  int length = 0;
  while (length < whole.one.helper + whole.one.body && whole.work > most_work * space.words.count(whole.one, length)) {
    ++length;
  }
  return length;
}

}  // namespace

std::vector<PlannedCase> split_into_cases(const SearchSpace& space, int size) {
  std::vector<PlannedCase> cases;
  for (PlannedCase& plan : whole_cases(space, size)) {
    const int unpacked = plan.one.body > kLongestPackedWord ? plan.one.helper + plan.one.body - kLongestPackedWord : 0;
    plan.task_length = std::max(prefix_length(space, plan, kWorkPerTask), unpacked);
    const auto prefixes = space.words.prefixes(plan.one, prefix_length(space, plan, kWorkPerCase));
    for (const Blocks& prefix : prefixes) {
      cases.push_back(plan);
      cases.back().one.prefix = prefix;
      cases.back().work /= static_cast<double>(prefixes.size());
    }
  }
  return cases;
}

double work_at(const SearchSpace& space, int size) {
  double work = 0;
  for (const PlannedCase& plan : whole_cases(space, size)) work += plan.work;
  return work;
}

}  // namespace lightproof

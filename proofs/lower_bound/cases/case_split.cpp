#include "proofs/lower_bound/cases/case_split.hpp"

#include <algorithm>
#include <cmath>

#include "proofs/lower_bound/cases/rings.hpp"
#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {
namespace {

constexpr double kWorkPerCase = 1 << 22;
constexpr double kWorkPerTask = 1 << 14;

// Adds the case with no prefix, if a core of these lengths fits.
void plan(const SearchSpace& space, Case one, int size, SplitFor purpose, std::vector<PlannedCase>& plans) {
  const int shortest = one.shape == Shape::loop ? 0 : 2;
  const int longest = MainBudget(space, one, size, 0).longest();
  if (longest < shortest || (one.shape == Shape::loop && !space.level.rules.recursion)) return;
  // Presses only rise, and calls owed only fall, with the number of nested calls.
  const int room = MainBudget(space, one, size, one.helper > 0 ? one.body : 0).room({});
  one.by_counting = room < 0;
  // The memo of MAIN's states flattens the growth after a few blocks.
  const double growth = one.shape == Shape::finite                                 ? 3
                        : purpose == SplitFor::search && goes_by_rings(space, one) ? 1
                                                                                   : 2;
  const double choices = std::pow(growth, std::clamp(room - shortest, 0, 6));
  plans.push_back({one, one.by_counting ? 0 : choices * space.words.count(one, one.helper + one.body), size});
}

int prefix_length(const SearchSpace& space, const PlannedCase& whole, double most_work) {
  int length = 0;
  while (length < whole.one.helper + whole.one.body && whole.work > most_work * space.words.count(whole.one, length)) {
    ++length;
  }
  return length;
}

}  // namespace

std::vector<PlannedCase> whole_cases(const SearchSpace& space, int size, SplitFor purpose) {
  std::vector<PlannedCase> plans;
  for (int helper = 0; space.slots.cost(1, 1, helper) < size; ++helper) {
    for (int body = 1; space.slots.cost(1, body, helper) < size; ++body) {
      for (const Shape shape : {Shape::loop, Shape::finite}) plan(space, {shape, helper, body}, size, purpose, plans);
    }
  }
  std::ranges::stable_sort(plans, {}, &PlannedCase::work);
  return plans;
}

std::vector<PlannedCase> split_into_cases(const SearchSpace& space, int size, SplitFor purpose) {
  std::vector<PlannedCase> cases;
  for (PlannedCase& plan : whole_cases(space, size, purpose)) {
    const int unpacked = plan.one.body > kLongestPackedWord ? plan.one.helper + plan.one.body - kLongestPackedWord : 0;
    const int longest =
        plan.one.helper + (purpose == SplitFor::search && goes_by_rings(space, plan.one) ? 0 : plan.one.body);
    plan.task_length = std::min(longest, std::max(prefix_length(space, plan, kWorkPerTask), unpacked));
    const auto prefixes = space.words.prefixes(plan.one, std::min(longest, prefix_length(space, plan, kWorkPerCase)));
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
  for (const PlannedCase& plan : whole_cases(space, size, SplitFor::search)) work += plan.work;
  return work;
}

}  // namespace lightproof

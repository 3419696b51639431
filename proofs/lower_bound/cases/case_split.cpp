#include "proofs/lower_bound/cases/case_split.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {
namespace {

constexpr double kWorkPerCase = 1 << 22;
constexpr double kWorkPerTask = 1 << 14;
constexpr double kBodiesPerPart = 1 << 19;
constexpr int kLongestBodyInOneTask = 8;

// Adds the case with no prefix, if a core of these lengths fits.
void plan(const SearchSpace& space, Case one, int size, std::vector<PlannedCase>& plans) {
  const int shortest = one.shape == Shape::loop ? 0 : 2;
  const int longest = MainBudget(space, one, size, 0).longest();
  if (longest < shortest || (one.shape == Shape::loop && !space.level.rules.recursion)) return;
  // Presses only rise, and calls owed only fall, with the number of nested calls.
  const int room = MainBudget(space, one, size, one.helper > 0 ? one.body : 0).room({});
  one.by_counting = room < 0;
  // The memo of MAIN's states flattens the growth after a few blocks.
  const double choices = std::pow(one.shape == Shape::finite ? 3 : 2, std::clamp(room - shortest, 0, 6));
  plans.push_back({one, one.by_counting ? 0 : choices * space.words.count(one, one.helper + one.body), size});
}

std::vector<PlannedCase> cases_without_rings(const SearchSpace& space, int size) {
  std::vector<PlannedCase> plans;
  for (int helper = 0; space.slots.cost(1, 1, helper) < size; ++helper) {
    for (int body = 1; space.slots.cost(1, body, helper) < size; ++body) {
      for (const Shape shape : {Shape::loop, Shape::finite}) plan(space, {shape, helper, body}, size, plans);
    }
  }
  std::ranges::stable_sort(plans, {}, &PlannedCase::work);
  return plans;
}

// A body with few calls leaves the others to MAIN, so it first fits a size or two later than the rest.
void plan_rings(const SearchSpace& space, const Case& one, int size, std::vector<PlannedCase>& plans) {
  constexpr double kShareOfCalls = 0.25;  // about, among the letters of bodies
  const double none = one.helper > 0 ? std::pow(1 - kShareOfCalls, one.body) : 1;
  const double once = one.body * none * kShareOfCalls / (1 - kShareOfCalls);
  const std::array<double, kCallsOwed + 1> shares = {none, once, 1 - none - once};
  for (int calls = 0; calls <= (one.helper > 0 ? std::min(kCallsOwed, one.body) : 0); ++calls) {
    if (MainBudget(space, one, size, calls).room({}) < 0) continue;
    const double work = shares[calls] * space.words.count(one, one.helper + one.body);
    const double helpers = std::max(1.0, space.words.count(one, one.helper));
    const int parts = static_cast<int>(work / helpers / kBodiesPerPart) + 1;
    for (int part = 0; part < parts; ++part) plans.push_back({one, work / parts, size, {{calls, part, parts}}});
  }
}

int prefix_length(const SearchSpace& space, const PlannedCase& whole, double most_work) {
  int length = 0;
  while (length < whole.one.helper + whole.one.body && whole.work > most_work * space.words.count(whole.one, length)) {
    ++length;
  }
  return length;
}

std::vector<PlannedCase> split(const SearchSpace& space, std::vector<PlannedCase> wholes) {
  std::vector<PlannedCase> cases;
  for (PlannedCase& plan : wholes) {
    const int unpacked = plan.one.body > kLongestPackedWord ? plan.one.helper + plan.one.body - kLongestPackedWord : 0;
    const int longest = plan.one.helper + (plan.rings ? 0 : plan.one.body);
    // Rings can serve only a task that has all the bodies of its helpers.
    const bool whole_bodies = plan.one.shape == Shape::loop && plan.one.body <= kLongestBodyInOneTask;
    plan.task_length = std::min(whole_bodies ? plan.one.helper : longest,
                                std::max(prefix_length(space, plan, kWorkPerTask), unpacked));
    const auto prefixes = space.words.prefixes(plan.one, std::min(longest, prefix_length(space, plan, kWorkPerCase)));
    for (const Blocks& prefix : prefixes) {
      cases.push_back(plan);
      cases.back().one.prefix = prefix;
      cases.back().work /= static_cast<double>(prefixes.size());
    }
  }
  return cases;
}

}  // namespace

std::string PlannedCase::name() const {
  if (!rings) return case_text(one);
  return fmt::format("{} rings {} {}/{}", case_text(one), rings->calls, rings->part, rings->parts);
}

std::vector<PlannedCase> whole_cases(const SearchSpace& space, int size) {
  std::vector<PlannedCase> plans;
  for (const PlannedCase& plan : cases_without_rings(space, size)) {
    if (goes_by_rings(space.graph, plan.one)) {
      plan_rings(space, plan.one, size, plans);
    } else if (!plan.one.by_counting) {
      plans.push_back(plan);
    }
  }
  std::ranges::stable_sort(plans, {}, &PlannedCase::work);
  return plans;
}

std::vector<PlannedCase> split_into_cases(const SearchSpace& space, int size) {
  return split(space, whole_cases(space, size));
}

std::vector<Case> cases_for_checkers(const SearchSpace& space, int size) {
  std::vector<Case> cases;
  for (PlannedCase& plan : split(space, cases_without_rings(space, size))) cases.push_back(std::move(plan.one));
  return cases;
}

double work_at(const SearchSpace& space, int size) {
  double work = 0;
  for (const PlannedCase& plan : whole_cases(space, size)) work += plan.work;
  return work;
}

}  // namespace lightproof

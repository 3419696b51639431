#include "proofs/lower_bound/pruning/look_ahead.hpp"

#include <cmath>

#include "proofs/lower_bound/cases/case_split.hpp"

namespace lightproof {
namespace {

constexpr size_t kSampledHelpers = 16;

// Some helpers of a case that is new at this size and has procedures of about equal length.
std::vector<Case> sample_of(const SearchSpace& space, int size) {
  std::vector<Case> loops;
  for (const PlannedCase& plan : whole_cases(space, size)) {
    if (goes_by_rings(space, plan.one)) loops.push_back(plan.one);
  }
  if (loops.empty()) return {};
  const Case typical = std::ranges::max(
      loops, {}, [](const Case& one) { return std::pair(one.helper + one.body, one.helper * one.body); });
  const std::vector<Blocks> helpers = space.words.prefixes(typical, typical.helper);
  std::vector<Case> sample;
  for (size_t at = 0; at < helpers.size(); at += helpers.size() / kSampledHelpers + 1)
    sample.emplace_back(typical).prefix = helpers[at];
  return sample;
}

}  // namespace

int affordable_look_ahead(const SearchSpace& space, int size, CaseSearch& search) {
  const std::vector<Case> sample = sample_of(space, size);
  for (int ahead = kMostAhead; ahead > 0; --ahead) {
    SearchCounts counts;
    for (const Case& one : sample) counts += search.run(one, size + ahead, [](const Program&) { return false; });
    // A body that is left takes about as long as a ring for each MAIN.
    if (static_cast<double>(counts.bodies) * std::pow(3, ahead) <= static_cast<double>(counts.frames) / 4) return ahead;
  }
  return 0;
}

}  // namespace lightproof

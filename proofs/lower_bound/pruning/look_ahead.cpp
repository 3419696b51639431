#include "proofs/lower_bound/pruning/look_ahead.hpp"

#include <cmath>

namespace lightproof {
namespace {

constexpr size_t kSampledHelpers = 16;

// Some helpers of a case that is new at this size and has procedures of about equal length.
std::vector<PlannedCase> sample_of(const SearchSpace& space, int size) {
  std::vector<PlannedCase> loops = whole_cases(space, size);
  std::erase_if(loops, [](const PlannedCase& plan) { return !plan.ring_calls; });
  if (loops.empty()) return {};
  const PlannedCase typical = std::ranges::max(loops, {}, [](const PlannedCase& plan) {
    return std::pair(plan.one.helper + plan.one.body, plan.one.helper * plan.one.body);
  });
  const std::vector<Blocks> helpers = space.words.prefixes(typical.one, typical.one.helper);
  std::vector<PlannedCase> sample;
  for (size_t at = 0; at < helpers.size(); at += helpers.size() / kSampledHelpers + 1)
    sample.emplace_back(typical).one.prefix = helpers[at];
  return sample;
}

}  // namespace

int affordable_look_ahead(const SearchSpace& space, int size, CaseSearch& search) {
  std::vector<PlannedCase> sample = sample_of(space, size);
  for (int ahead = kMostAhead; ahead > 0; --ahead) {
    SearchCounts counts;
    for (PlannedCase& plan : sample) {
      plan.size = size + ahead;
      counts += search.run(plan, [](const Program&) { return false; });
    }
    // A body that is left takes about as long as a ring for each MAIN.
    if (static_cast<double>(counts.bodies) * std::pow(3, ahead) <= static_cast<double>(counts.frames) / 4) return ahead;
  }
  return 0;
}

}  // namespace lightproof

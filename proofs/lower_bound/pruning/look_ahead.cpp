#include "proofs/lower_bound/pruning/look_ahead.hpp"

namespace lightproof {
namespace {

constexpr size_t kSampledHelpers = 16;

// Some helpers of a case that is new at this size and has procedures of about equal length.
std::vector<PlannedCase> sample_of(const SearchSpace& space, int size) {
  std::vector<PlannedCase> loops = whole_cases(space, size);
  std::erase_if(loops, [](const PlannedCase& plan) { return !plan.rings; });
  if (loops.empty()) return {};
  const PlannedCase typical = std::ranges::max(loops, {}, [](const PlannedCase& plan) {
    return std::pair(plan.one.helper + plan.one.body, plan.one.helper * plan.one.body);
  });
  const std::vector<Blocks> helpers = space.words.prefixes(typical.one, typical.one.helper);
  std::vector<PlannedCase> sample;
  for (size_t at = 0; at < helpers.size(); at += helpers.size() / kSampledHelpers + 1)
    sample.emplace_back(typical).one.prefix = helpers[at];
  // Where there are few helpers, each has many bodies, and a part of those will do.
  for (PlannedCase& plan : sample) plan.rings->parts *= static_cast<int>(kSampledHelpers / sample.size());
  return sample;
}

}  // namespace

int affordable_look_ahead(const SearchSpace& space, int size, CaseSearch& search) {
  if (!rings_follow_whole_map(space.graph)) return 0;  // long lead-ins would leave the tiles that rings follow
  std::vector<PlannedCase> sample = sample_of(space, size);
  if (sample.empty()) return 0;
  for (int ahead = 1; ahead <= kMostAhead; ++ahead) {
    SearchCounts counts;
    for (PlannedCase& plan : sample) {
      plan.size = size + ahead;
      counts += search.run(plan, [](const Program&) { return false; });
    }
    // What is left takes about as long as a ring for each way to spend the blocks ahead.
    if ((counts.bodies + counts.skeletons) << ahead > counts.frames / 4) return ahead - 1;
  }
  return kMostAhead;
}

}  // namespace lightproof

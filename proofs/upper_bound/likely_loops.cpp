#include "proofs/upper_bound/likely_loops.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {
namespace {

constexpr int kSizesAhead = 2;
constexpr int kSpareBlocks = 3;  // for a lead-in and for Xs
constexpr int kShortestHelper = 3;
constexpr int kShortestBody = 5;
constexpr int kMostActionsInBody = 3;
constexpr int kBlocksBesideSkeletons = 3;  // an X, and the calls that enter and close the loop
constexpr size_t kHelpersForEachTaken = 8;
constexpr int kSampledPoses = 64;
constexpr size_t kLargestBatch = 32;

// From how many of some poses the helper ends on another tile.
int liveliness(const PoseGraph& graph, BlocksView helper) {
  const int stride = graph.size() / kSampledPoses | 1;  // odd, so as to meet every facing
  int count = 0;
  for (int from = 0; from < graph.size(); from += stride) {
    int pose = from;
    for (const Block action : helper) pose = graph.next(pose, action);
    count += pose / 4 != from / 4 ? 1 : 0;
  }
  return count;
}

std::vector<Blocks> liveliest_helpers(const SearchSpace& space, const Case& one) {
  std::vector<std::pair<int, Blocks>> ranked;
  for (Blocks& helper : space.words.prefixes(one, one.helper))
    ranked.emplace_back(liveliness(space.graph, helper), std::move(helper));
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<Blocks> helpers;
  for (size_t at = 0; at * kHelpersForEachTaken < ranked.size(); ++at) helpers.push_back(std::move(ranked[at].second));
  return helpers;
}

// A case for each helper.
std::vector<PlannedCase> likely_loops(const SearchSpace& space, int size) {
  std::vector<PlannedCase> plans;
  for (int body = kShortestBody; body <= kLongestPackedWord; ++body) {
    const Case one = {Shape::loop, size - kBlocksBesideSkeletons - body, body};
    if (one.helper < kShortestHelper || MainBudget(space, one, size, body).longest() < 0) continue;
    const double work = 3 * space.words.count({Shape::loop, 1, body}, 1 + body);
    for (Blocks& helper : liveliest_helpers(space, one)) {
      plans.push_back({one, work, size, RingShare{body - kMostActionsInBody}, one.helper});
      plans.back().one.prefix = std::move(helper);
    }
  }
  return plans;
}

}  // namespace

// It goes by batches, so that a winner lowers the limit for the rest in the same way on any threads. The first are
// small, as a level with many winners takes long over each helper until then.
std::optional<Program> likely_winner(const SearchSpace& space, SizeSearch& search, int size, int limit) {
  const int later = size + kSizesAhead;
  if (limit < later || !space.level.rules.recursion || !rings_follow_whole_map(space.graph)) return {};
  const std::vector<PlannedCase> plans = likely_loops(space, later);
  std::optional<Program> best;
  for (size_t done = 0; done < plans.size() && limit >= later;) {
    const auto batch = std::span(plans).subspan(done, std::min({done + 1, kLargestBatch, plans.size() - done}));
    done += batch.size();
    std::vector<PlannedCase> cases(batch.begin(), batch.end());
    for (PlannedCase& plan : cases) plan.size = std::min(limit, later + kSpareBlocks);
    const SizeResult result = search.run(cases, later, [](const PlannedCase&, int) {});
    if (result.larger) best = result.larger;
    if (!result.cores.empty()) best = result.cores[0];
    if (best) limit = space.slots.cost(*best) - 1;
    if (result.stop != Stop::none) break;
  }
  return best;
}

}  // namespace lightproof

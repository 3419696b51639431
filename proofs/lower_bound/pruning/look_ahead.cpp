#include "proofs/lower_bound/pruning/look_ahead.hpp"

namespace lightproof {
namespace {

constexpr size_t kSampledHelpers = 16;
constexpr int kMostAhead = 7;
constexpr int kMostAheadForPresses = 2;  // each multiplies the ways to put them in

// On more tiles, a ring takes several times as long as its bodies do from a single entry.
constexpr int kMostTilesForCheapRings = 64;

}  // namespace

LookAhead::LookAhead(const SearchSpace& space, int size, int largest, SizeSearch& search)
    : space_(space),
      size_(size),
      largest_(std::min(largest, size + kMostAhead)),
      largest_for_lead_ins_(largest > size ? size + affordable(search.worker(0)) : size) {}

int LookAhead::size_for(const PlannedCase& plan) const {
  if (plan.one.shape != Shape::loop || largest_ == size_) return size_;
  // A short body has few rings, so that listing long lead-ins for each helper would take most of the time.
  const int largest = std::min(largest_, size_ + plan.one.body + 1);
  const auto longest_at = [&](int size) { return MainBudget(space_, plan.one, size, 0).longest(); };
  if (longest_at(largest) == longest_at(size_)) return std::min(largest, size_ + kMostAheadForPresses);
  return takes_longer_lead_ins(plan) ? std::min(largest, largest_for_lead_ins_) : size_;
}

bool LookAhead::takes_longer_lead_ins(const PlannedCase& plan) const {
  if (!plan.rings) return false;
  const MainBudget budget(space_, plan.one, size_, plan.rings->calls);
  return space_.graph.size() <= 4 * kMostTilesForCheapRings || budget.longest() > budget.calls_owed({});
}

// Some helpers of a case that is as long as any, and has procedures of about equal length.
std::vector<PlannedCase> LookAhead::sample() const {
  std::vector<PlannedCase> loops = whole_cases(space_, size_);
  std::erase_if(loops, [&](const PlannedCase& plan) { return !takes_longer_lead_ins(plan); });
  if (loops.empty()) return {};
  const PlannedCase typical = std::ranges::max(loops, {}, [](const PlannedCase& plan) {
    return std::pair(plan.one.helper + plan.one.body, plan.one.helper * plan.one.body);
  });
  const std::vector<Blocks> helpers = space_.words.prefixes(typical.one, typical.one.helper);
  std::vector<PlannedCase> sample;
  for (size_t at = 0; at < helpers.size(); at += helpers.size() / kSampledHelpers + 1)
    sample.emplace_back(typical).one.prefix = helpers[at];
  // Where there are few helpers, each has many bodies, and a part of those will do.
  for (PlannedCase& plan : sample) plan.rings->parts *= static_cast<int>(kSampledHelpers / sample.size());
  return sample;
}

int LookAhead::affordable(CaseSearch& search) const {
  std::vector<PlannedCase> plans = sample();
  if (plans.empty()) return 0;
  for (int ahead = 1; size_ + ahead <= largest_; ++ahead) {
    SearchCounts counts;
    for (PlannedCase& plan : plans) {
      plan.size = size_ + ahead;
      counts += search.run(plan, [](const Program&) { return false; });
    }
    // What is left takes about as long as a ring for each way to spend the blocks ahead.
    if ((counts.bodies + counts.skeletons) << ahead > counts.frames / 4) return ahead - 1;
  }
  return largest_ - size_;
}

}  // namespace lightproof

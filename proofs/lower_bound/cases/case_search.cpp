#include "proofs/lower_bound/cases/case_search.hpp"

#include <algorithm>

namespace lightproof {

SearchCounts CaseSearch::run(const Case& one, int size, const CoreSink& sink) {
  counts_ = {};
  budgets_.clear();
  for (int nested = 0; nested <= (one.helper > 0 ? one.body : 0); ++nested)
    budgets_.emplace_back(space_, one, size, nested);
  for (const BlocksView words : space_.words.prefixes(one, one.helper)) {
    deadline_.check();
    const int ending = one.helper + one.body - static_cast<int>(words.size());
    if (!search_bodies(words.substr(0, one.helper), words.substr(one.helper), ending, size, sink)) break;
  }
  if (one.shape == Shape::loop && one.helper == 0) counts_.plain_loops = counts_.skeletons;
  return counts_;
}

bool CaseSearch::search_bodies(BlocksView helper, BlocksView start, int length, int size, const CoreSink& sink) {
  const SkeletonWords::Endings& groups = space_.words.endings(start, length, !helper.empty());
  const size_t calls_in_start = std::ranges::count(start, kHelperCall);
  const bool loops = budgets_[0].loops();
  const int longest = budgets_[0].longest();
  const bool sieved = longest <= kLongestSievedMain;
  size_t bodies = 0;
  for (size_t calls = 0; calls < groups.size(); ++calls) {
    if (!groups[calls].empty() && budgets_[calls_in_start + calls].room({}) >= 0) bodies += groups[calls].size();
  }
  if (bodies == 0) return true;
  counts_.frames += bodies;

  tables_.set_helper(helper);
  std::vector<LeadIn> lead_ins;
  BodyTables tables;
  if (sieved) {
    lead_ins = find_lead_ins(space_, tables_, !helper.empty(), loops ? longest : longest - 2);
    const size_t calls_each = !loops ? 2 : sieve_.by_bytes(1) ? 0 : 8;
    tables = tables_.bodies(start, length, static_cast<double>(bodies * lead_ins.size() * calls_each));
  }
  for (size_t calls = 0; calls < groups.size(); ++calls) {
    if (groups[calls].empty()) continue;
    const MainBudget& budget = budgets_[calls_in_start + calls];
    if (budget.room({}) < 0) continue;
    for (const PackedWord ending :
         sieved ? sieve_.sift(tables, groups[calls], length, budget, lead_ins) : groups[calls]) {
      const Blocks body = Blocks(start) + unpack(ending);
      const auto place_presses = [&](const Blocks& main) {
        if (++counts_.skeletons % 256 == 0) deadline_.check();
        return placement_.run({{main, body, helper}, loops}, size, sink);
      };
      if (!main_search_.run(body, budget, std::cref(place_presses))) return false;
    }
  }
  return true;
}

}  // namespace lightproof

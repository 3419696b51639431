#include "proofs/lower_bound/cases/case_search.hpp"

#include <algorithm>
#include <cmath>

namespace lightproof {

CaseSearch::CaseSearch(const SearchSpace& space, const VectorKernels& kernels, const Deadline& deadline)
    : space_(space),
      deadline_(deadline),
      tables_(space, kernels),
      sieve_(space, tables_, kernels),
      loop_sieve_(space, tables_, kernels),
      by_actions_(space, tables_.move()),
      by_letters_(space, tables_.move()),
      main_search_(space, tables_, deadline),
      placement_(space) {}

SearchCounts CaseSearch::run(const PlannedCase& plan, const CoreSink& sink, std::uint64_t most_skeletons) {
  const Case& one = plan.one;
  case_ = &one;
  sink_ = &sink;
  most_skeletons_ = most_skeletons;
  counts_ = {};
  budgets_.clear();
  for (int nested = 0; nested <= (one.helper > 0 ? one.body : 0); ++nested)
    budgets_.emplace_back(space_, one, plan.size, nested);
  for (const BlocksView words : space_.words.prefixes(one, one.helper)) {
    deadline_.check();
    const BlocksView helper = words.substr(0, one.helper);
    const BlocksView start = words.substr(one.helper);
    if (!(one.shape == Shape::loop ? search_loops(helper, start, plan.rings) : search_finite(helper, start))) break;
  }
  if (one.shape == Shape::loop && one.helper == 0) counts_.plain_loops = counts_.skeletons;
  return counts_;
}

bool CaseSearch::search_loops(BlocksView helper, BlocksView start, const std::optional<RingShare>& rings) {
  tables_.set_helper(helper);
  const int longest = budgets_[0].longest();
  const LoopSieve::Sifted& sifted =
      rings ? loop_sieve_.sift_rings(*case_, *rings, longest) : loop_sieve_.sift_words(*case_, start, longest);
  counts_.frames += sifted.frames;
  return std::ranges::all_of(sifted.endings,
                             [&](LongWord ending) { return search_mains(helper, Blocks(start) + unpack(ending), {}); });
}

size_t CaseSearch::fitting_bodies(BlocksView start, const SkeletonWords::Endings& groups) const {
  const size_t calls_in_start = std::ranges::count(start, kHelperCall);
  size_t bodies = 0;
  for (size_t calls = 0; calls < groups.size(); ++calls) {
    if (!groups[calls].empty() && budgets_[calls_in_start + calls].room({}) >= 0) bodies += groups[calls].size();
  }
  return bodies;
}

// A table for each helper takes about as long as this many MAINs for each pose.
FinishingBound CaseSearch::bound_for(BlocksView helper, const MainBudget& budget) {
  constexpr double kMainsForAPose = 4;
  const double mains = std::pow(4, case_->body + budgets_[0].longest() - 2);
  if (helper.empty() || mains < kMainsForAPose * space_.graph.size()) return {&by_actions_, budget.stride()};
  if (helper != finishing_helper_) by_letters_.set_helper(tables_.letter(kHelperLetter));
  finishing_helper_ = helper;
  return {&by_letters_, case_->body};
}

bool CaseSearch::search_finite(BlocksView helper, BlocksView start) {
  const int length = case_->body - static_cast<int>(start.size());
  const SkeletonWords::Endings& groups = space_.words.endings(start, length, !helper.empty());
  const size_t calls_in_start = std::ranges::count(start, kHelperCall);
  const int longest = budgets_[0].longest();
  const size_t bodies = fitting_bodies(start, groups);
  counts_.frames += bodies;
  if (bodies == 0) return true;
  const bool sieved = longest <= kLongestSievedMain;
  const Reach origin = space_.watched.standing(space_.graph.start());
  std::vector<LeadIn> lead_ins;
  BodyTables tables;
  for (size_t calls = 0; calls < groups.size(); ++calls) {
    if (groups[calls].empty()) continue;
    const MainBudget& budget = budgets_[calls_in_start + calls];
    const int room = budget.room({});
    // On a large map this spares most helpers their tables.
    if (room < 0 || !FinishingBound{&by_actions_, budget.stride()}.allows(origin, room)) continue;
    tables_.set_helper(helper);
    const FinishingBound bound = bound_for(helper, budget);
    if (!bound.allows(origin, room)) continue;
    if (sieved && lead_ins.empty()) {
      lead_ins = find_lead_ins(space_, tables_, !helper.empty(), longest - 2);
      tables = tables_.bodies(start, length, static_cast<double>(bodies * lead_ins.size()));
    }
    for (const PackedWord ending :
         sieved ? sieve_.sift(tables, groups[calls], budget, bound, lead_ins) : groups[calls]) {
      if (!search_mains(helper, Blocks(start) + unpack(ending), bound)) return false;
    }
  }
  return true;
}

bool CaseSearch::search_mains(BlocksView helper, BlocksView body, const FinishingBound& bound) {
  const MainBudget& budget = budgets_[std::ranges::count(body, kHelperCall)];
  const auto place_presses = [&](const Blocks& main) {
    if (++counts_.skeletons % 256 == 0) deadline_.check();
    return counts_.skeletons <= most_skeletons_ &&
           placement_.run({{main, body, helper}, budget.loops()}, budget.size(), *sink_);
  };
  ++counts_.bodies;
  return main_search_.run(body, budget, bound, std::cref(place_presses));
}

}  // namespace lightproof

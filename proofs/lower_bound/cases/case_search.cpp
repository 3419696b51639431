#include "proofs/lower_bound/cases/case_search.hpp"

#include <algorithm>
#include <cmath>

namespace lightproof {
namespace {

constexpr size_t kFewestLoopsToSift = 16;  // fewer take less time than the sieve's lead-ins

}  // namespace

CaseSearch::CaseSearch(const SearchSpace& space, const VectorKernels& kernels, const Deadline& deadline)
    : space_(space),
      deadline_(deadline),
      tables_(space, kernels),
      sieve_(space, tables_, kernels),
      rings_(space),
      ring_sieve_(space, tables_, kernels.rings),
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
    if (!(plan.rings ? search_rings(helper, *plan.rings) : search_words(helper, words.substr(one.helper)))) break;
  }
  if (one.shape == Shape::loop && one.helper == 0) counts_.plain_loops = counts_.skeletons;
  return counts_;
}

bool CaseSearch::search_rings(BlocksView helper, const RingShare& share) {
  const Rings::Kind kind = {case_->body, !helper.empty(), share};
  const std::span<const Ring> rings = rings_.of(kind);
  counts_.frames += rings.size();
  tables_.set_helper(helper);
  ring_sieve_.prepare(kind, budgets_[0].longest());
  const std::span<const std::uint16_t> open = ring_sieve_.open_links(rings);
  SkeletonWords::Endings left;  // on a large map they are many, and go through the sieve first
  for (size_t i = 0; i < rings.size(); ++i) {
    if (open[i] == 0) continue;
    for (const Blocks& body : rings_.bodies(rings[i], open[i])) {
      if (rings_follow_whole_map(space_.graph)) {
        if (!search_mains(helper, body, {})) return false;
      } else {
        left.resize(body.size() + 1);
        left[std::ranges::count(body, kHelperCall)].push_back(pack(body));
      }
    }
  }
  return search_bodies(helper, {}, left);
}

bool CaseSearch::search_words(BlocksView helper, BlocksView start) {
  const auto& groups = space_.words.endings(start, case_->body - static_cast<int>(start.size()), !helper.empty());
  counts_.frames += fitting_bodies(start, groups);
  return search_bodies(helper, start, groups);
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
Finishing& CaseSearch::finishing_for(BlocksView helper) {
  constexpr double kMainsForAPose = 4;
  const double mains = std::pow(4, case_->body + budgets_[0].longest() - 2);
  if (helper.empty() || mains < kMainsForAPose * space_.graph.size()) return by_actions_;
  if (helper != finishing_helper_) by_letters_.set_helper(tables_.letter(kHelperLetter));
  finishing_helper_ = helper;
  return by_letters_;
}

bool CaseSearch::search_bodies(BlocksView helper, BlocksView start, const SkeletonWords::Endings& groups) {
  const int length = case_->body - static_cast<int>(start.size());
  const size_t calls_in_start = std::ranges::count(start, kHelperCall);
  const bool loops = budgets_[0].loops();
  const int longest = budgets_[0].longest();
  const size_t bodies = fitting_bodies(start, groups);
  if (bodies == 0) return true;
  const bool sieved = longest <= kLongestSievedMain && (!loops || bodies >= kFewestLoopsToSift);

  tables_.set_helper(helper);
  Finishing* const finishing = loops ? nullptr : &finishing_for(helper);
  std::vector<LeadIn> lead_ins;
  BodyTables tables;
  for (size_t calls = 0; calls < groups.size(); ++calls) {
    if (groups[calls].empty()) continue;
    const MainBudget& budget = budgets_[calls_in_start + calls];
    const FinishingBound bound = {finishing, finishing == &by_letters_ ? case_->body : budget.stride()};
    const int room = budget.room({});
    if (room < 0 || !bound.allows(space_.watched.standing(space_.graph.start()), room)) continue;
    if (sieved && lead_ins.empty()) {
      lead_ins = find_lead_ins(space_, tables_, !helper.empty(), loops ? longest : longest - 2);
      tables = tables_.bodies(start, length, static_cast<double>(bodies * lead_ins.size() * (loops ? 8 : 1)));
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

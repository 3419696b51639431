#include "proofs/lower_bound/solve.hpp"

#include <memory>
#include <set>

#include "proofs/lower_bound/cases/skeleton_search.hpp"
#include "proofs/lower_bound/cores/core_search.hpp"
#include "proofs/lower_bound/plain/plain_search.hpp"
#include "proofs/lower_bound/pruning/obstacle.hpp"
#include "proofs/lower_bound/repeats/count_search.hpp"
#include "proofs/lower_bound/repeats/repeat_search.hpp"
#include "proofs/upper_bound/greedy_route.hpp"

namespace lightproof {
namespace {

using Engines = std::vector<std::unique_ptr<Engine>>;

// Together they cover every program that the level allows.
Engines engines_for(const Search& search, bool shortest_only) {
  const Level& level = search.space.level;
  const bool x_changes_nothing_else = !level.has_elevators();
  Engines engines;
  if (search.options.plain) {
    engines.push_back(std::make_unique<PlainSearch>(search));
  } else if (level.rules.repeats() && x_changes_nothing_else && !search.winners.wants_all()) {
    engines.push_back(std::make_unique<RepeatSearch>(search));
  } else if (level.rules.repeats()) {
    engines.push_back(std::make_unique<CountSearch>(search, shortest_only));
  } else if (x_changes_nothing_else && shortest_only) {
    engines.push_back(std::make_unique<SkeletonSearch>(search));
    if (level.rules.procedures() > 2)
      engines.push_back(std::make_unique<CoreSearch>(search, CoreScope{.fewest_procedures = 3, .routes_first = true}));
  } else {
    engines.push_back(std::make_unique<CoreSearch>(search, CoreScope{0, shortest_only, x_changes_nothing_else}));
  }
  return engines;
}

class Solver {
 public:
  Solver(const SearchSpace& space, const SolveOptions& options, Verdict so_far = {})
      : space_(space),
        options_(options),
        solution_{std::move(so_far)},
        winners_(space, options.deadline, solution_.verdict),
        search_{space, options, winners_, solution_},
        engines_(engines_for(search_, true)) {}

  Solution run() && {
    Verdict& verdict = solution_.verdict;
    if (options_.known) verdict.accept_known(space_.level, *options_.known);
    verdict.note_obstacle(find_obstacle(space_.level, space_.graph).kind);
    if (options_.enough > 0 && !verdict.unsolvable) offer(greedy_winner(space_));
    try {
      if (!verdict.unsolvable) verdict.stop = climb();
      if (left_to_other_shards_) verdict.stop = Stop::shard;
      if (winners_.wants_all() && verdict.stop == Stop::none) list_winners();
    } catch (const LimitReached& limit) {
      verdict.stop = limit.stop;
    } catch (const std::bad_alloc&) {
      verdict.stop = Stop::memory_limit;
    }
    if (verdict.status() == Status::bounded) offer(greedy_winner(space_));
    if (verdict.status() == Status::bounded && engines_.size() == 1) {
      solution_.next_size_seconds = engines_[0]->seconds_for(verdict.lower_bound);
    }
    if (verdict.status() != Status::bounded && (!winners_.wants_all() || solution_.all)) verdict.stop = Stop::none;
    return std::move(solution_);
  }

 private:
  Stop climb() {
    Verdict& verdict = solution_.verdict;
    const bool lists = winners_.wants_all();
    for (int size = verdict.lower_bound; size <= space_.slots.total(); ++size) {
      const bool wanted = size <= options_.max_blocks;
      if (wanted && !lists) offer(engines_[0]->guess(size, verdict.program));
      if (verdict.program && size >= verdict.program->blocks() + (lists ? 1 : 0)) return Stop::none;
      if (verdict.program && verdict.program->blocks() <= options_.enough) return Stop::max_blocks;
      if (!wanted) return Stop::max_blocks;

      const Coverage coverage = search_size(engines_, size);
      left_to_other_shards_ = coverage == Coverage::shard && winners_.empty();
      if (coverage == Coverage::long_run) return Stop::long_run;
      if (!winners_.empty()) return Stop::none;
      if (left_to_other_shards_) continue;
      verdict.lower_bound = size + 1;
      verdict.method = Method::search;
      if (options_.ruled_out) options_.ruled_out(size);
      if (options_.improved) options_.improved(solution_);
    }
    verdict.unsolvable = !left_to_other_shards_;
    return Stop::none;
  }

  Coverage search_size(const Engines& engines, int size) {
    options_.deadline.check();
    if (options_.progress) options_.progress(size, 0);
    Coverage coverage = Coverage::whole;
    for (const auto& engine : engines) {
      if (winners_.empty() || winners_.wants_all()) coverage = std::max(coverage, engine->search(size));
    }
    return coverage;
  }

  void list_winners() {
    const Verdict& verdict = solution_.verdict;
    const int last = verdict.unsolvable ? 0 : std::min(verdict.lower_bound + options_.within, space_.slots.total());
    for (int size = verdict.lower_bound + 1; size <= last; ++size) {
      if (search_size(engines_for(search_, false), size) != Coverage::whole) throw LimitReached{Stop::long_run};
    }
    solution_.all = winners_.list();
  }

  void offer(const std::optional<Program>& winner) {
    if (!winner) return;
    solution_.verdict.offer(space_.level, *winner);
    if (options_.improved) options_.improved(solution_);
  }

  const SearchSpace& space_;
  const SolveOptions& options_;
  Solution solution_;
  Winners winners_;
  Search search_;
  Engines engines_;
  bool left_to_other_shards_ = false;  // some case of the last size without a winner
};

}  // namespace

Solution solve(const SearchSpace& space, const SolveOptions& options) { return Solver(space, options).run(); }

Solution solve(const Level& level, const SolveOptions& options) {
  if (!options.list_all || !level.rules.repeats() || options.plain) {
    return solve(SearchSpace(level, options.list_all ? Ties::keep : Ties::drop), options);
  }
  // Listing repeats is far slower than ruling them out, so it is kept for the last size.
  Solution first = solve(SearchSpace(level, Ties::drop), options);
  if (first.verdict.status() == Status::bounded) return first;
  return Solver(SearchSpace(level, Ties::keep), options, first.verdict).run();
}

std::optional<std::vector<Program>> optimal_programs(const Level& level, const Verdict& optimal,
                                                     const SolveOptions& options) {
  return Solver(SearchSpace(level, Ties::keep), options, optimal).run().all;
}

std::vector<Program> merged_by_names(const std::vector<Program>& programs) {
  std::set<Program> seen;
  std::vector<Program> firsts;
  for (const Program& program : programs) {
    if (seen.insert(named_in_order_of_calls(program)).second) firsts.push_back(program);
  }
  return firsts;
}

}  // namespace lightproof

#include "proofs/lower_bound/solve.hpp"

#include <set>

#include "proofs/lower_bound/cases/size_search.hpp"
#include "proofs/lower_bound/pace.hpp"
#include "proofs/lower_bound/pruning/obstacle.hpp"
#include "proofs/lower_bound/pruning/short_helpers.hpp"
#include "proofs/lower_bound/routes/route_search.hpp"
#include "proofs/upper_bound/annealing.hpp"
#include "proofs/upper_bound/greedy_route.hpp"

namespace lightproof {
namespace {

// Smaller sizes take milliseconds: every shard does them whole, and nobody saves them.
constexpr double kLeastWorkToSave = 1 << 19;
constexpr int kLargestSizeWithCases = 1000;  // as in the checker; it bounds the depth of recursion
constexpr size_t kMostListedBlocks = 20'000'000;

class Solver {
 public:
  Solver(const SearchSpace& space, const SolveOptions& options, Verdict so_far = {})
      : space_(space),
        options_(options),
        lists_all_(space.ties == Ties::keep),
        routes_(space, options.deadline),
        sizes_(space, kernels_for(vector_path_named(options.vector_path)), options.deadline, options.threads),
        annealing_(space, options.deadline, options.threads),
        solution_{std::move(so_far)} {}

  Solution run() && {
    Verdict& verdict = solution_.verdict;
    if (options_.known) verdict.accept_known(space_.level, *options_.known);
    verdict.note_obstacle(find_obstacle(space_.level, space_.graph).kind);
    try {
      if (!verdict.unsolvable) verdict.stop = climb();
      if (left_to_other_shards_) verdict.stop = Stop::shard;
    } catch (const LimitReached& limit) {
      verdict.stop = limit.stop;
    } catch (const std::bad_alloc&) {
      verdict.stop = Stop::memory_limit;
    }
    if (verdict.status() == Status::bounded) offer_core(greedy_route(space_.graph));
    if (verdict.status() == Status::bounded)
      solution_.next_size_seconds = pace_.seconds_for(space_, verdict.lower_bound);
    if (verdict.unsolvable && lists_all_) solution_.all.emplace();
    if (verdict.status() != Status::bounded && (!lists_all_ || solution_.all)) verdict.stop = Stop::none;
    return std::move(solution_);
  }

 private:
  Stop climb() {
    Verdict& verdict = solution_.verdict;
    for (int size = verdict.lower_bound; size <= space_.slots.total(); ++size) {
      const double work = work_at(space_, size);
      const bool wanted = size <= options_.max_blocks;
      if (wanted && !lists_all_) offer_core(annealing_.before_size(work, verdict.program));
      if (verdict.program && size >= verdict.program->blocks() + (lists_all_ ? 1 : 0)) return Stop::none;
      if (!wanted) return Stop::max_blocks;
      const bool whole = search_size(size, work);
      if (!winners_.empty()) {
        if (lists_all_) solution_.all.emplace(winners_.begin(), winners_.end());
        return Stop::none;
      }
      left_to_other_shards_ = !whole;
      if (!whole) continue;
      verdict.lower_bound = size + 1;
      verdict.method = Method::search;
      if (options_.ruled_out) options_.ruled_out(size);
    }
    verdict.unsolvable = !left_to_other_shards_;
    return Stop::none;
  }

  // Returns whether every case was covered, and not just this shard's.
  bool search_size(int size, double work) {
    options_.deadline.check();
    if (options_.progress) options_.progress(size, 0);
    const double began = options_.deadline.elapsed();
    const bool route_won = !routes_.run(size, [&](const Program& core) { return take_winner(core); });
    if (route_won) return true;
    const double routes_done = options_.deadline.elapsed();

    FinishedCases* const journal = work >= kLeastWorkToSave ? options_.journal : nullptr;
    const auto [cases, whole] = open_cases(size, journal);
    double planned = 0;
    for (const PlannedCase& plan : cases) planned += plan.work;
    double done = 0;
    const SizeResult result = sizes_.run(cases, size, [&](const PlannedCase& plan) {
      if (journal) journal->record(size, plan.one);
      done += plan.work;
      if (options_.progress) options_.progress(size, done / planned);
    });
    pace_.note(done, options_.deadline.elapsed() - routes_done, routes_done - began);
    short_helpers_.note_size(!journal && result.counts.plain_loops == 0);
    solution_.frames += result.counts.frames;
    solution_.skeletons += result.counts.skeletons;
    for (const Program& core : result.cores) take_winner(core);
    if (result.stop != Stop::none) throw LimitReached{result.stop};
    return whole;
  }

  struct OpenCases {
    std::vector<PlannedCase> ours;
    bool whole = true;  // none is left to another shard
  };

  OpenCases open_cases(int size, FinishedCases* journal) const {
    OpenCases open;
    int dealt = 0;
    for (PlannedCase& plan : split_into_cases(space_, size)) {
      if (size > kLargestSizeWithCases) throw LimitReached{Stop::memory_limit};
      if (plan.one.by_counting) continue;
      const bool ours = dealt++ % options_.shard.count == options_.shard.index - 1;
      if (short_helpers_.close(plan.one) || (journal && journal->holds(size, plan.one))) continue;
      if (ours || !journal) {
        open.ours.push_back(std::move(plan));
      } else {
        open.whole = false;
      }
    }
    return open;
  }

  // Returns whether more winners are wanted.
  bool take_winner(const Program& core) {
    space_.slots.for_each_program(core, [&](const Program& program) {
      solution_.verdict.offer(space_.level, program);
      winners_.insert(program);
      if (winners_.size() * program.blocks() > kMostListedBlocks) throw LimitReached{Stop::memory_limit};
      if (lists_all_) options_.deadline.check();
      return lists_all_;
    });
    return lists_all_;
  }

  void offer_core(const std::optional<Program>& core) {
    if (core && space_.slots.cost(*core) != kNoFit) solution_.verdict.offer(space_.level, space_.slots.fit(*core));
  }

  const SearchSpace& space_;
  const SolveOptions& options_;
  bool lists_all_;
  RouteSearch routes_;
  SizeSearch sizes_;
  Annealing annealing_;
  ShortHelpers short_helpers_;
  Pace pace_;
  std::set<Program> winners_;
  bool left_to_other_shards_ = false;  // some case of the last size without a winner
  Solution solution_;
};

}  // namespace

Solution solve(const SearchSpace& space, const SolveOptions& options) { return Solver(space, options).run(); }

Solution solve(const Level& level, const SolveOptions& options) {
  return solve(SearchSpace(level, options.list_all ? Ties::keep : Ties::drop), options);
}

std::optional<std::vector<Program>> optimal_programs(const Level& level, const Verdict& optimal,
                                                     const SolveOptions& options) {
  return Solver(SearchSpace(level, Ties::keep), options, optimal).run().all;
}

}  // namespace lightproof

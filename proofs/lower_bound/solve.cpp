#include "proofs/lower_bound/solve.hpp"

#include <fmt/core.h>

#include <set>

#include "model/input_error.hpp"
#include "model/workers.hpp"
#include "proofs/lower_bound/annealing.hpp"
#include "proofs/lower_bound/obstacle.hpp"
#include "proofs/lower_bound/route_search.hpp"
#include "proofs/lower_bound/size_search.hpp"

namespace lightproof {
namespace {

// Smaller sizes take milliseconds: every shard does them whole, and nobody saves them.
constexpr double kLeastWorkToSave = 1 << 19;
constexpr int kLargestSizeWithCases = 1000;  // as in the checker; it bounds the depth of recursion
constexpr size_t kMostListedBlocks = 20'000'000;

const VectorKernels& kernels_named(const std::string& name) {
  std::string usable;
  for (const VectorKernels& path : vector_paths()) {
    if (name.empty() || name == path.name) return path;
    usable += fmt::format(" {}", path.name);
  }
  throw InputError(fmt::format("no vector path {} on this processor; it has:{}", quote(name), usable));
}

class Solver {
 public:
  Solver(const Level& level, const SolveOptions& options)
      : level_(level),
        options_(options),
        threads_(options.threads > 0 ? options.threads : core_count()),
        space_(level, options.list_all ? Ties::keep : Ties::drop),
        routes_(space_, options.deadline),
        sizes_(space_, kernels_named(options.vector_path), options.deadline, threads_),
        annealing_(space_, options.deadline, threads_) {}

  Solution run() && {
    Verdict& verdict = solution_.verdict;
    if (options_.known) verdict.accept_known(level_, *options_.known);
    verdict.unsolvable = find_obstacle(level_, space_.graph).kind != Obstacle::none;
    try {
      if (!verdict.unsolvable) climb();
    } catch (const LimitReached& limit) {
      verdict.stop = limit.stop;
    } catch (const std::bad_alloc&) {
      verdict.stop = Stop::memory_limit;
    }
    if (verdict.status() == Status::bounded) finish_bounded();
    if (verdict.unsolvable && options_.list_all) solution_.all.emplace();
    if (verdict.status() != Status::bounded && (!options_.list_all || solution_.all)) verdict.stop = Stop::none;
    return std::move(solution_);
  }

 private:
  void climb() {
    Verdict& verdict = solution_.verdict;
    for (int size = 1; size <= space_.slots.total(); ++size) {
      const double work = work_at(space_, size);
      const bool wanted = size <= options_.max_blocks;
      if (wanted && !options_.list_all && !options_.admits) offer_core(annealing_.before_size(work, verdict.program));
      if (verdict.program && size >= verdict.program->blocks() + (options_.list_all ? 1 : 0)) {
        if (verdict.status() == Status::bounded) throw LimitReached{Stop::shard};
        return;
      }
      if (!wanted) throw LimitReached{verdict.lower_bound < size ? Stop::shard : Stop::max_blocks};
      const bool whole = search_size(size, work);
      if (!winners_.empty()) {
        if (options_.list_all) solution_.all.emplace(winners_.begin(), winners_.end());
        if (verdict.status() == Status::bounded) throw LimitReached{Stop::shard};
        return;
      }
      if (whole) verdict.lower_bound = size + 1;
    }
    if (verdict.lower_bound <= space_.slots.total()) throw LimitReached{Stop::shard};
    verdict.unsolvable = true;
  }

  // Returns whether every case was covered, and not just this shard's.
  bool search_size(int size, double work) {
    if (options_.deadline.reached()) throw LimitReached{options_.deadline.reason()};
    if (options_.progress) options_.progress(size, 0);
    const bool route_won = !routes_.run(
        size, [&](const Program& core) { return (options_.admits && !options_.admits(core)) || take_winner(core); });
    if (route_won) return true;

    Journal* const journal = work >= kLeastWorkToSave ? options_.journal : nullptr;
    std::vector<PlannedCase> cases;
    bool whole = true;
    double left = 0;
    int dealt = 0;
    for (PlannedCase& plan : split_into_cases(space_, size)) {
      if (size > kLargestSizeWithCases) throw LimitReached{Stop::memory_limit};
      if (plan.one.by_counting) continue;
      const bool ours = dealt++ % options_.shard.count == options_.shard.index - 1;
      if (is_void(plan.one)) continue;
      if (journal && journal->holds(size, plan.one)) continue;
      whole = whole && (ours || !journal);
      if (journal && !ours) continue;
      left += plan.work;
      cases.push_back(std::move(plan));
    }
    const double began = options_.deadline.elapsed();
    const double planned = left;
    const SizeResult result = sizes_.run(cases, size, options_.admits, [&](const PlannedCase& plan) {
      if (journal) journal->record(size, plan.one);
      left -= plan.work;
      if (options_.progress) options_.progress(size, 1 - left / planned);
    });
    if (planned - left > timed_work_) {
      timed_work_ = planned - left;
      timed_seconds_ = options_.deadline.elapsed() - began;
    }
    no_plain_loop_ = !journal && result.counts.plain_loops == 0;
    solution_.frames += result.counts.frames;
    solution_.skeletons += result.counts.skeletons;
    for (const Program& core : result.cores) take_winner(core);
    if (result.stop != Stop::none) throw LimitReached{result.stop};
    return whole;
  }

  // Write out a helper whose skeleton is one block, and the result is the skeleton of a loop without a helper that fits
  // the size before. If none of those visited all watched lights, no loop with such a helper does.
  bool is_void(const Case& one) const { return no_plain_loop_ && one.shape == Shape::loop && one.helper == 1; }

  // Returns whether more winners are wanted.
  bool take_winner(const Program& core) {
    space_.slots.for_each_program(core, [&](const Program& program) {
      solution_.verdict.offer(level_, program);
      winners_.insert(program);
      if (winners_.size() * program.blocks() > kMostListedBlocks) throw LimitReached{Stop::memory_limit};
      if (options_.list_all && options_.deadline.reached()) throw LimitReached{options_.deadline.reason()};
      return options_.list_all;
    });
    return options_.list_all;
  }

  void offer_core(const std::optional<Program>& core) {
    if (core && space_.slots.cost(*core) != kNoFit) solution_.verdict.offer(level_, space_.slots.fit(*core));
  }

  void finish_bounded() {
    if (!options_.admits) offer_core(routes_.greedy());
    const double work = work_at(space_, solution_.verdict.lower_bound);
    if (solution_.verdict.status() == Status::bounded && work > 0 && timed_work_ > 0) {
      solution_.next_size_seconds = timed_seconds_ * work / timed_work_;
    }
  }

  const Level& level_;
  const SolveOptions& options_;
  int threads_;
  SearchSpace space_;
  RouteSearch routes_;
  SizeSearch sizes_;
  Annealing annealing_;
  std::set<Program> winners_;
  bool no_plain_loop_ = false;  // at the last size, which was searched whole
  double timed_work_ = 0;       // of the largest stretch of search so far
  double timed_seconds_ = 0;
  Solution solution_;
};

}  // namespace

Solution solve(const Level& level, const SolveOptions& options) { return Solver(level, options).run(); }

}  // namespace lightproof

#include "smt/prove.hpp"

#include <algorithm>
#include <map>

#include "model/workers.hpp"
#include "smt/refinement.hpp"
#include "smt/watchdog.hpp"

namespace lightproof::smt {
namespace {

// A new solver costs more than such a case does, so these share one, in a fixed order.
bool is_small(const Lengths& lengths) { return lengths.total() <= 4 || lengths.blocks[1] == 0; }

class Prover {
 public:
  Prover(const Level& level, const ProveOptions& options)
      : level_(level),
        options_(options),
        slots_(level),
        board_(level),
        watchdog_(options.deadline, options.most_megabytes << 20) {}

  Proof run() && {
    Verdict& verdict = proof_.verdict;
    if (options_.known) verdict.accept_known(level_, *options_.known);
    verdict.unsolvable = !has_winning_run(level_, board_);
    while (verdict.status() == Status::bounded && verdict.stop == Stop::none) {
      if (verdict.lower_bound > slots_.total()) {
        verdict.unsolvable = true;
      } else if (verdict.lower_bound > options_.max_blocks) {
        verdict.stop = Stop::max_blocks;
      } else if (rule_out(verdict.lower_bound)) {
        ++verdict.lower_bound;
      }
    }
    return std::move(proof_);
  }

 private:
  bool rule_out(int size) {
    if (options_.progress) options_.progress(size, 0);
    size_ = size;
    cases_ = lengths_within(level_, size);
    std::erase_if(cases_, [&](const Lengths& lengths) { return has_route_.contains(lengths) && !has_route_[lengths]; });
    const size_t small = std::stable_partition(cases_.begin(), cases_.end(), is_small) - cases_.begin();
    results_.assign(cases_.size(), {});
    issued_ = merged_ = 0;
    if (options_.deadline.reached()) end(options_.deadline.reason());
    work(small, &shared_solver_);
    if (!ended_ && small < cases_.size()) {
      run_workers(options_.threads > 0 ? options_.threads : core_count(), [&](int) { work(cases_.size(), nullptr); });
    }
    return !ended_;
  }

  void work(size_t until, std::optional<Z3Solver>* shared) {
    std::unique_lock lock(mutex_);
    while (!ended_ && issued_ < until) {
      const size_t index = issued_++;
      const bool has_route = has_route_.contains(cases_[index]);
      // Earlier cases may still be running, so this can be too generous; merge() settles the account in order.
      const std::uint64_t allowance = options_.budget - proof_.effort;
      lock.unlock();
      std::optional<Z3Solver> own;
      const CaseResult result = decide(shared ? *shared : own, cases_[index], has_route, allowance);
      own.reset();
      lock.lock();
      results_[index] = result;
      merge();
    }
  }

  CaseResult decide(std::optional<Z3Solver>& solver, const Lengths& lengths, bool has_route, std::uint64_t allowance) {
    try {
      const Watchdog::Leash leash(watchdog_, solver ? *solver : solver.emplace());
      return decide_case(*solver, level_, board_, lengths, size_, has_route, allowance);
    } catch (const LimitReached& limit) {
      watchdog_.stop(limit.stop);
    } catch (const std::bad_alloc&) {
      watchdog_.stop(Stop::memory_limit);
    } catch (...) {
      watchdog_.stop(Stop::unknown);
      throw;
    }
    return {};
  }

  void merge() {
    for (; !ended_ && merged_ < cases_.size() && results_[merged_]; ++merged_) {
      const CaseResult& result = *results_[merged_];
      proof_.effort = std::min(options_.budget, proof_.effort + result.effort);
      if (proof_.effort == options_.budget) {
        end(Stop::budget);
      } else if (result.finding == Finding::unknown) {
        end(watchdog_.reason() == Stop::none ? Stop::unknown : watchdog_.reason());
      } else if (result.finding == Finding::winner) {
        end(Stop::none);
        proof_.verdict.offer(level_, slots_.fit(result.core));
      } else {
        has_route_[cases_[merged_]] = result.finding == Finding::no_winner;
      }
    }
    if (options_.progress) options_.progress(size_, static_cast<double>(merged_) / static_cast<double>(cases_.size()));
  }

  void end(Stop stop) {
    ended_ = true;
    proof_.verdict.stop = stop;
    watchdog_.stop(stop);
  }

  const Level& level_;
  const ProveOptions& options_;
  Slots slots_;
  Board board_;
  std::optional<Z3Solver> shared_solver_;
  Watchdog watchdog_;
  std::map<Lengths, bool> has_route_;  // for the cases decided at smaller sizes

  std::mutex mutex_;
  int size_ = 0;
  std::vector<Lengths> cases_;
  std::vector<std::optional<CaseResult>> results_;
  size_t issued_ = 0;
  size_t merged_ = 0;
  bool ended_ = false;
  Proof proof_;
};

}  // namespace

Proof prove(const Level& level, const ProveOptions& options) { return Prover(level, options).run(); }

}  // namespace lightproof::smt

#include "smt/prove.hpp"

#include <algorithm>

#include "base/in_order.hpp"
#include "base/memory.hpp"
#include "base/workers.hpp"
#include "smt/direct/decide.hpp"
#include "smt/refinement.hpp"
#include "smt/watchdog.hpp"

namespace lightproof::smt {
namespace {

// A new solver costs more than such a case does, so these share one, in a fixed order.
bool is_small(const OpenCase& one) { return one.lengths.total() <= 4 || one.lengths.blocks[1] == 0; }

// A budget brings a bound on memory with it, so that a large map costs about what a hard one does.
struct MemoryPlan {
  std::uint64_t bytes = 0;
  Stop stop = Stop::memory_limit;  // what reaching it is called
  size_t literals = 0;             // in one formula
};

MemoryPlan memory_plan(const ProveOptions& options) {
  constexpr double kMegabytesForAThread = 225;  // under the default budget
  const double for_two = 2 * kMegabytesForAThread * std::max(1.0, static_cast<double>(options.budget) / kDefaultBudget);
  const double for_all = for_two * std::max(1.0, worker_count(options.threads) / 2.0);
  const auto limit = static_cast<double>(options.most_megabytes);
  const double literals = std::min(for_two, limit) * (1 << 20) / kBytesForALiteral;
  return {static_cast<std::uint64_t>(std::min(for_all, limit)) << 20,
          for_two < limit ? Stop::budget : Stop::memory_limit,
          static_cast<size_t>(std::min<double>(literals, kMostLiterals))};
}

class Prover {
 public:
  Prover(const Level& level, const Board& board, const ProveOptions& options, Proof& proof)
      : level_(level),
        options_(options),
        slots_(level.rules),
        board_(board),
        memory_(memory_plan(options)),
        watchdog_(options.deadline, memory_.bytes, memory_.stop),
        proof_(proof) {}

  void run() {
    Verdict& verdict = proof_.verdict;
    while (verdict.status() == Status::bounded && verdict.stop == Stop::none) {
      if (verdict.lower_bound > slots_.total()) {
        verdict.unsolvable = true;
      } else if (verdict.lower_bound > options_.max_blocks) {
        verdict.stop = Stop::max_blocks;
      } else if (rule_out(verdict.lower_bound)) {
        if (!cases_.empty()) verdict.method = Method::z3;
        if (options_.ruled_out) options_.ruled_out(verdict.lower_bound);
        ++verdict.lower_bound;
      }
    }
  }

 private:
  bool rule_out(int size) {
    if (options_.progress) options_.progress(size, 0);
    size_ = size;
    cases_ = proof_.direct ? std::vector<OpenCase>(1) : decided_.open_at(size);
    const size_t small = std::stable_partition(cases_.begin(), cases_.end(), is_small) - cases_.begin();
    results_ = {};
    issued_ = 0;
    if (options_.deadline.reached()) end(options_.deadline.reason());
    work(small, &shared_solver_);
    if (!ended_ && small < cases_.size()) {
      run_workers(options_.threads, [&](int) { work(cases_.size(), nullptr); });
    }
    return !ended_;
  }

  void work(size_t until, std::optional<Z3Solver>* shared) {
    std::unique_lock lock(mutex_);
    while (!ended_ && issued_ < until) {
      const size_t index = issued_++;
      // Earlier cases may still be running, so this can be too generous; merge() settles the account in order.
      const std::uint64_t allowance = options_.budget - proof_.effort;
      lock.unlock();
      std::optional<Z3Solver> own;
      const CaseResult result = decide(shared ? *shared : own, cases_[index], allowance);
      own.reset();
      lock.lock();
      results_.add(index, result);
      merge();
    }
  }

  CaseResult decide(std::optional<Z3Solver>& solver, const OpenCase& one, std::uint64_t allowance) {
    try {
      const Watchdog::Leash leash(watchdog_, solver ? *solver : solver.emplace());
      const Allowance allowed = {allowance, memory_.literals, leash};
      return proof_.direct ? decide_directly(*solver, level_, size_, allowed)
                           : decide_case(*solver, level_, board_, one.lengths, size_, one.known, allowed);
    } catch (const FormulaTooLarge&) {
      return {Finding::too_large};
    } catch (const Z3Error& error) {
      return {.error = error.what()};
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
    while (!ended_) {
      const std::optional<CaseResult> next = results_.next();
      if (!next) break;
      const CaseResult& result = *next;
      proof_.effort = std::min(options_.budget, proof_.effort + result.effort);
      if (proof_.effort == options_.budget) {
        end(Stop::budget);
      } else if (result.finding == Finding::too_large) {
        end(memory_.stop);
      } else if (result.finding == Finding::long_run) {
        end(Stop::long_run);
      } else if (result.finding == Finding::unknown) {
        proof_.verdict.error = result.error;
        end(watchdog_.reason() == Stop::none ? Stop::unknown : watchdog_.reason());
      } else if (result.finding == Finding::winner) {
        end(Stop::none);
        proof_.verdict.offer(level_, slots_.fit(result.core));
      } else {
        decided_.note(cases_[results_.taken() - 1].lengths, result.finding == Finding::no_winner);
      }
    }
    if (options_.progress)
      options_.progress(size_, static_cast<double>(results_.taken()) / static_cast<double>(cases_.size()));
  }

  void end(Stop stop) {
    ended_ = true;
    proof_.verdict.stop = stop;
    watchdog_.stop(stop);
  }

  const Level& level_;
  const ProveOptions& options_;
  Slots slots_;
  const Board& board_;
  MemoryPlan memory_;
  std::optional<Z3Solver> shared_solver_;
  Watchdog watchdog_;
  Proof& proof_;
  DecidedCases decided_{level_};

  std::mutex mutex_;
  int size_ = 0;
  std::vector<OpenCase> cases_;
  InOrder<CaseResult> results_;
  size_t issued_ = 0;
  bool ended_ = false;
};

}  // namespace

std::uint64_t default_budget(const Level& level) {
  if (!cores_serve(level)) return kDefaultBudget / 10;
  return level.rules.procedures() > 2 ? kDefaultBudget / 3 : kDefaultBudget;
}

bool is_direct(const Level& level, const ProveOptions& options) { return options.direct || !cores_serve(level); }

Proof prove(const Level& level, const ProveOptions& options) {
  Proof proof = {.direct = is_direct(level, options)};
  if (options.known) proof.verdict.accept_known(level, *options.known);
  const Board board(level);
  if (!level.has_elevators()) proof.verdict.note_obstacle(obstacle_on(level, board));
  if (proof.verdict.status() != Status::bounded) return proof;
  try {
    release_free_memory();
    Prover(level, board, options, proof).run();
  } catch (const LimitReached& limit) {
    proof.verdict.stop = limit.stop;
  } catch (const std::bad_alloc&) {
    proof.verdict.stop = Stop::memory_limit;
  }
  return proof;
}

}  // namespace lightproof::smt

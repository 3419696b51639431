#include "smt/z3_solver.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "base/deadline.hpp"
#include "smt/z3_context.hpp"

namespace lightproof::smt {
namespace {

constexpr std::uint64_t kEffortPerLiteral = 4;

std::uint32_t resource_count(const z3::solver& solver) {
  const z3::stats statistics = solver.statistics();
  for (unsigned i = 0; i < statistics.size(); ++i) {
    if (statistics.key(i) != "rlimit count") continue;
    return statistics.is_uint(i) ? statistics.uint_value(i) : static_cast<std::uint64_t>(statistics.double_value(i));
  }
  return 0;
}

void limit_work(z3::solver& solver, unsigned units) {
  z3::params settings(solver.ctx());
  settings.set("ctrl_c", false);
  settings.set("rlimit", units);  // 0 for no limit
  // With the logic QF_BV this is the bare SAT core, which takes clauses twice as fast as it does behind QF_FD.
  settings.set("ignore_solver1", true);
  // These formulas are closed by enumeration more than by insight, so steady search beats simplifying them.
  settings.set("simplify.delay", 1U << 30);
  settings.set("dyn_sub_res", false);
  settings.set("random_freq", 0.0);
  settings.set("variable_decay", 125U);
  settings.set("restart", solver.ctx().str_symbol("luby"));
  settings.set("restart.initial", 30U);
  settings.set("phase", solver.ctx().str_symbol("always_false"));
  solver.set(settings);
}

[[noreturn]] void fail(const std::string& reason) {
  if (reason.contains("mem") || reason.contains("bad_alloc")) {
    throw LimitReached{Stop::memory_limit};
  }
  throw Z3Error("Z3 failed: " + reason);
}

}  // namespace

struct Z3Solver::Z3 {
  const z3::expr& term(Literal literal) {
    const size_t index = 2 * static_cast<size_t>(std::abs(literal)) + (literal < 0 ? 1 : 0);
    while (terms.size() <= index) {
      terms.push_back(context.constant(context.int_symbol(static_cast<int>(terms.size() / 2)), context.bool_sort()));
      terms.push_back(!terms.back());
    }
    return terms[index];
  }

  void feed(const Cnf& cnf, const std::atomic<bool>& cancelled) {
    std::vector<Z3_ast> clause;
    for (; fed < cnf.clauses().size() && !cancelled; ++fed) {
      if (const Literal literal = cnf.clauses()[fed]; literal != 0) {
        clause.push_back(term(literal));
      } else {
        solver->add(z3::expr(context, Z3_mk_or(context, clause.size(), clause.data())));
        clause.clear();
      }
    }
  }

  Z3Context owner;
  z3::context& context = owner.get();
  std::vector<z3::expr> terms;
  std::optional<z3::solver> solver;
  std::optional<z3::model> model;
  size_t fed = 0;
};

std::uint64_t z3_bytes_in_use() { return Z3_get_estimated_alloc_size(); }

Z3Solver::Z3Solver(std::uint32_t largest_slice) : z3_(std::make_unique<Z3>()), largest_slice_(largest_slice) {}
Z3Solver::~Z3Solver() = default;

void Z3Solver::reset() {
  z3_->model.reset();
  z3_->solver.reset();
  z3_->fed = 0;
  effort_ = 0;
}

Answer Z3Solver::check(const Cnf& cnf, std::uint64_t most_effort, std::span<const Literal> assumptions) try {
  effort_ += kEffortPerLiteral * (cnf.clauses().size() - z3_->fed);
  if (effort_ >= most_effort) return Answer::unknown;
  z3::solver& solver = z3_->solver ? *z3_->solver : z3_->solver.emplace(z3_->context, "QF_BV");
  const auto next_slice = [&]() -> unsigned {
    return most_effort == kNoBudget ? 0 : std::min<std::uint64_t>(most_effort - effort_, largest_slice_);
  };
  limit_work(solver, next_slice());
  z3_->feed(cnf, cancelled_);
  z3::expr_vector assumed(z3_->context);
  for (const Literal literal : assumptions) assumed.push_back(z3_->term(literal));
  while (!cancelled_) {
    const unsigned slice = next_slice();
    const std::uint32_t before = resource_count(solver);
    const z3::check_result result = solver.check(assumed);
    const std::uint32_t spent = resource_count(solver) - before;
    effort_ += spent;
    // An answer given under a cancellation or past the limit is not relied on.
    if (cancelled_ || effort_ >= most_effort) break;
    if (result == z3::sat) z3_->model = solver.get_model();
    if (result != z3::unknown) return result == z3::sat ? Answer::sat : Answer::unsat;
    if (slice == 0 || spent < slice) fail(solver.reason_unknown());
    limit_work(solver, next_slice());
  }
  return Answer::unknown;
} catch (const z3::exception& error) {
  if (cancelled_) return Answer::unknown;
  fail(error.msg());
}

bool Z3Solver::holds(Literal variable) const {
  const z3::func_decl constant = z3_->term(variable).decl();
  return z3_->model->has_interp(constant) && z3_->model->get_const_interp(constant).is_true();
}

void Z3Solver::cancel() {
  cancelled_ = true;
  Z3_interrupt(z3_->context);
}

}  // namespace lightproof::smt

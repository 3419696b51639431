#include "smt/z3_solver.hpp"

#include <z3++.h>

#include <algorithm>
#include <limits>
#include <optional>

#include "model/verdict.hpp"

namespace lightproof::smt {
namespace {

constexpr std::uint64_t kEffortPerLiteral = 8;

std::uint32_t resource_count(const z3::solver& solver) {
  const z3::stats statistics = solver.statistics();
  for (unsigned i = 0; i < statistics.size(); ++i) {
    if (statistics.key(i) != "rlimit count") continue;
    return statistics.is_uint(i) ? statistics.uint_value(i) : static_cast<std::uint64_t>(statistics.double_value(i));
  }
  return 0;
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

  z3::context context;
  std::vector<z3::expr> terms;
  std::optional<z3::solver> solver;
  std::optional<z3::model> model;
  size_t fed = 0;
};

std::uint64_t z3_bytes_in_use() { return Z3_get_estimated_alloc_size(); }

Z3Solver::Z3Solver() : z3_(std::make_unique<Z3>()) {}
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
  z3::solver& solver = z3_->solver ? *z3_->solver : z3_->solver.emplace(z3_->context, "QF_FD");
  z3::params settings(z3_->context);
  settings.set("ctrl_c", false);
  const std::uint64_t left = most_effort - effort_;
  settings.set("rlimit", left > std::numeric_limits<unsigned>::max() ? 0U : static_cast<unsigned>(left));
  // These formulas are closed by enumeration more than by insight, so steady search beats frequent restarts.
  settings.set("restart", z3_->context.str_symbol("luby"));
  settings.set("restart.initial", 100U);
  settings.set("phase", z3_->context.str_symbol("basic_caching"));
  solver.set(settings);
  z3_->feed(cnf, cancelled_);
  z3::expr_vector assumed(z3_->context);
  for (const Literal literal : assumptions) assumed.push_back(z3_->term(literal));
  if (cancelled_) return Answer::unknown;
  const std::uint32_t before = resource_count(solver);
  const z3::check_result result = solver.check(assumed);
  effort_ += resource_count(solver) - before;
  if (result == z3::sat) z3_->model = solver.get_model();
  // An answer given under a cancellation or past the limit is not relied on.
  if (cancelled_ || effort_ >= most_effort || result == z3::unknown) return Answer::unknown;
  return result == z3::sat ? Answer::sat : Answer::unsat;
} catch (const z3::exception& error) {
  if (std::string_view(error.msg()).find("memory") != std::string_view::npos) throw LimitReached{Stop::memory_limit};
  return Answer::unknown;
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

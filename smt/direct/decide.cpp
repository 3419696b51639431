#include "smt/direct/decide.hpp"

#include "model/simulator.hpp"
#include "smt/direct/world.hpp"

namespace lightproof::smt {
namespace {

class Run {
 public:
  Run(Cnf& cnf, const Level& level, const ProgramText& text) : cnf_(cnf), control_(cnf, text), world_(cnf, level) {}

  void unroll_to(size_t steps) {
    while (states_.size() < steps) {
      states_.push_back(state());
      world_.step(control_.step());
      won_ = cnf_.any({won_, world_.won()});
    }
    cnf_.add({won_, -control_.ended()});
    const std::vector<Literal> now = state();
    for (const std::vector<Literal>& earlier : states_) require_difference(earlier, now);
  }

 private:
  std::vector<Literal> state() const {
    std::vector<Literal> literals;
    control_.append_state(literals);
    world_.append_state(literals);
    return literals;
  }

  void require_difference(const std::vector<Literal>& earlier, const std::vector<Literal>& now) {
    std::vector<Literal> reasons = {won_};
    for (size_t i = 0; i < now.size(); ++i) {
      if (earlier[i] == now[i]) continue;
      const Literal differs = reasons.emplace_back(cnf_.fresh());
      cnf_.add({-differs, earlier[i], now[i]});
      cnf_.add({-differs, -earlier[i], -now[i]});
    }
    cnf_.add(reasons);
  }

  Cnf& cnf_;
  Control control_;
  World world_;
  Literal won_ = kFalse;
  std::vector<std::vector<Literal>> states_;  // before each step
};

}  // namespace

CaseResult decide_directly(Z3Solver& solver, const Level& level, int size, const Allowance& allowance) {
  solver.reset();
  Cnf cnf(allowance.literals);
  const ProgramText text(cnf, level.rules, size);
  Run run(cnf, level, text);
  for (size_t steps = 16; steps <= kMostDirectSteps; steps *= 2) {
    run.unroll_to(steps);
    allowance.leash.make_room_for(cnf.clauses().size());
    const Answer answer = solver.check(cnf, allowance.effort);
    if (answer != Answer::sat)
      return {answer == Answer::unsat ? Finding::no_winner : Finding::unknown, {}, solver.effort()};
    const Program program = text.read([&](Literal literal) { return solver.holds(literal); });
    if (is_known_to_win(level, program)) return {Finding::winner, program, solver.effort()};
  }
  return {Finding::long_run, {}, solver.effort()};
}

}  // namespace lightproof::smt

#include "smt/refinement.hpp"

#include <algorithm>

#include "model/simulator.hpp"
#include "model/verdict.hpp"
#include "smt/encoding.hpp"

namespace lightproof::smt {

CaseResult decide_case(Z3Solver& solver, const Level& level, const Board& board, const Lengths& lengths, int size,
                       Known known, const Allowance& allowance) {
  constexpr int kFirstPeriods = 5;
  solver.reset();
  Encoding encoding(level, board, lengths, allowance.literals);
  if (known == Known::no_shorter_route) encoding.leave_out_shorter_routes();
  if (known == Known::has_route) encoding.require_win(size);
  encoding.unroll(kFirstPeriods);
  for (;;) {
    allowance.leash.make_room_for(encoding.cnf().clauses().size());
    const Answer answer = solver.check(encoding.cnf(), allowance.effort);
    if (answer == Answer::unknown) return {Finding::unknown, {}, solver.effort()};
    if (answer == Answer::unsat)
      return {encoding.wants_win() ? Finding::no_winner : Finding::no_route, {}, solver.effort()};
    Program core = read_core(encoding.spelling(), [&](Literal literal) { return solver.holds(literal); });
    if (simulate(level, core).outcome == Outcome::wins) return {Finding::winner, core, solver.effort()};

    // Without its Xs, the run stops where its route first repeats.
    for (Blocks& routine : core.routines) std::erase(routine, Block::press);
    const int periods = encoding.periods_to_judge(simulate(level, core).periods);
    if (periods > encoding.periods()) {
      encoding.unroll(std::max(periods, encoding.periods() * 3 / 2));
    } else if (!encoding.watches_all_lights()) {
      encoding.watch_all_lights();
    } else if (!encoding.wants_win()) {
      encoding.require_win(size);
    } else {
      throw Disagreement(level.name + ": Z3 has a winner with the skeleton " + program_text(core) +
                         " that does not win in the simulator");
    }
  }
}

}  // namespace lightproof::smt

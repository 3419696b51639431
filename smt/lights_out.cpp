#include "smt/lights_out.hpp"

#include "smt/watchdog.hpp"

namespace lightproof::smt {

std::optional<bool> can_put_out(const LightsBoard& board, int clicks, const Deadline& deadline) try {
  constexpr std::uint64_t kBudget = 20'000'000;
  if (clicks < 0) return false;
  deadline.check();
  Cnf cnf;
  std::vector<Literal> clicked;
  std::vector<Literal> lit(board.cells());
  for (int cell = 0; cell < board.cells(); ++cell) lit[cell] = board.lit(cell) ? kTrue : kFalse;
  for (int cell = 0; cell < board.cells(); ++cell) {
    clicked.push_back(cnf.fresh());
    for (const int toggled : board.toggled_by(cell)) lit[toggled] = cnf.differ(lit[toggled], clicked.back());
  }
  for (const Literal light : lit) cnf.add({-light});
  cnf.add({-cnf.count(clicked, clicks + 1).back()});
  Z3Solver solver;
  Watchdog watchdog(deadline);
  const Watchdog::Leash leash(watchdog, solver);
  const Answer answer = solver.check(cnf, kBudget);
  return answer == Answer::unknown ? std::nullopt : std::optional(answer == Answer::sat);
} catch (const LimitReached&) {
  return {};
}

}  // namespace lightproof::smt

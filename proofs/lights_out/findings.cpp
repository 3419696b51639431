#include "proofs/lights_out/findings.hpp"

#include "proofs/lights_out/chase.hpp"

namespace lightproof::lights_out {

Findings examine(const LightsBoard& board, const Request& request) {
  constexpr size_t kLargestExplainedNullity = 4;  // beyond it an explanation draws only the lightest pattern
  Findings found;
  if (request.explain) found.explanation = explain(board);
  const Seeds seeds = solve_seeds(board);
  if (request.list_all || (request.explain && seeds.nullity <= kLargestExplainedNullity)) {
    found.all = all_solutions(board, seeds);
  }
  const Answer& answer = found.answer = solve(board, seeds, request.options);
  if (board.cells() > kMostShownCells) return found;
  if (answer.seeds.solution) found.clicks = pattern_of(board, *answer.seeds.solution, Lights::as_given);
  if (answer.witness) found.witness = pattern_of(board, *answer.witness, Lights::all_off);
  if (board.cells() * static_cast<std::int64_t>(seeds.nullity) <= 4 * kMostShownCells) {
    found.quiet = quiet_patterns(board, seeds);
  }
  return found;
}

}  // namespace lightproof::lights_out

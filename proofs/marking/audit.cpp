#include "proofs/marking/audit.hpp"

#include <fmt/core.h>

#include "model/input_error.hpp"
#include "model/simulator.hpp"

namespace lightproof {
namespace {

// The recorded solution, if it still wins.
std::optional<Program> replay_solution(const Level& level, std::vector<Finding>& faults) {
  if (!level.solution) return {};
  try {
    const Program program = parse_program(*level.solution);
    require_allowed(program, level);
    const Playthrough run = simulate(level, program);
    if (run.outcome == Outcome::wins) return program;
    faults.push_back({"solution-fails",
                      fmt::format("the solution {} no longer wins: it {}", *level.solution, account_of(level, run))});
  } catch (const InputError& error) {
    faults.push_back({"solution-fails", fmt::format("the solution no longer wins: {}", error.what())});
  }
  return {};
}

}  // namespace

Audit audit(const Level& level, SolveOptions options) {
  Audit result;
  const std::optional<Program> recorded = replay_solution(level, result.faults);
  if (recorded && recorded->keeps_to_two_procedures()) options.known = recorded;
  result.solution = solve(level, options);
  const Verdict& verdict = result.solution.verdict;
  if (verdict.unsolvable) {
    result.faults.push_back({"unsolvable", "the level cannot be solved"});
    return result;
  }
  const int found = verdict.program ? verdict.program->blocks() : kLargestNumber + 1;
  if (recorded && found < recorded->blocks()) {
    result.faults.push_back({"shorter-exists", fmt::format("a shorter solution exists: {} wins with {} blocks, not {}",
                                                           program_text(*verdict.program), found, recorded->blocks())});
  } else if (recorded && verdict.lower_bound < recorded->blocks()) {
    result.undecided.push_back(fmt::format("whether a solution has fewer than {} blocks", recorded->blocks()));
  }
  const int shortest = std::min(found, recorded ? recorded->blocks() : found);
  if (level.par && shortest > *level.par && verdict.lower_bound > *level.par) {
    result.faults.push_back(
        {"par-too-low", fmt::format("the par of {} cannot be met: a winner needs at least {} blocks", *level.par,
                                    std::min(shortest, verdict.lower_bound))});
  } else if (level.par && shortest > *level.par) {
    result.undecided.push_back(fmt::format("whether the par of {} can be met", *level.par));
  }
  if (!verdict.program && !recorded) result.undecided.emplace_back("whether the level can be solved within its slots");
  return result;
}

}  // namespace lightproof

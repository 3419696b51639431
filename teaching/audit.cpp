#include "teaching/audit.hpp"

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "model/simulator.hpp"

namespace lightproof {

std::string_view audit_status_name(AuditStatus status) {
  return status == AuditStatus::passes ? "passes" : status == AuditStatus::fails ? "fails" : "undecided";
}

AuditStatus Audit::status() const {
  return !faults.empty() ? AuditStatus::fails : !undecided.empty() ? AuditStatus::undecided : AuditStatus::passes;
}

std::optional<Program> replay_solution(const Level& level, std::vector<Finding>& faults) {
  if (!level.solution) return {};
  try {
    const Program& program = *level.solution;
    require_allowed(program, level.rules);
    const Playthrough run = simulate(level, program);
    if (run.outcome == Outcome::wins) return program;
    faults.push_back({"solution-fails", fmt::format("the solution {} no longer wins: it {}", program_text(program),
                                                    account_of(level, run))});
  } catch (const InputError& error) {
    faults.push_back({"solution-fails", fmt::format("the solution no longer wins: {}", error.what())});
  }
  return {};
}

Audit audit(const Level& level, SolveOptions options) {
  Audit result;
  const std::optional<Program> recorded = replay_solution(level, result.faults);
  if (recorded && recorded->keeps_to_two_procedures()) options.known = recorded;
  result.solution = solve(level, options);
  const Verdict& verdict = result.solution.verdict;
  if (verdict.unsolvable) {
    result.faults.push_back({"unsolvable", "the level cannot be solved. " + method_text(verdict)});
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

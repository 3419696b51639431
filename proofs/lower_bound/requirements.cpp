#include "proofs/lower_bound/requirements.hpp"

namespace lightproof {
namespace {

// Any program with one procedure fits the one that has the most slots.
Rules without(Requirement requirement, Rules rules) {
  if (requirement == Requirement::loop) {
    rules.most_procedures = rules.last_procedure();
    rules.largest_count = 0;
    rules.recursion = false;
    return rules;
  }
  int kept = 0;
  for (int procedure = 1; procedure <= kProcedures && requirement == Requirement::two_procedures; ++procedure) {
    if (rules.room(procedure) > (kept == 0 ? 0 : rules.room(kept))) kept = procedure;
  }
  Blocks commands = rules.offered();
  std::erase_if(commands, [&](Block block) { return is_call(block) && callee(block) != kept; });
  rules.commands = BlockSet(commands);
  return rules;
}

}  // namespace

RequirementCheck check_requirement(const Level& level, Requirement requirement, const SolveOptions& options) {
  Level restricted = level;
  restricted.rules = without(requirement, level.rules);
  const int most = level.par.value_or(kLargestNumber);
  const Verdict verdict =
      solve(restricted, {.max_blocks = most, .deadline = options.deadline, .threads = options.threads, .enough = most})
          .verdict;
  if (verdict.program && verdict.program->blocks() <= most) return {verdict.program};
  return {.stop = verdict.unsolvable || verdict.lower_bound > most ? Stop::none : verdict.stop};
}

}  // namespace lightproof

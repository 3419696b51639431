#include "teaching/audit.hpp"

#include <fmt/format.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/allowed.hpp"
#include "model/simulator.hpp"
#include "proofs/lower_bound/requirements.hpp"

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
    require_allowed(program, level.rules.for_players());
    const Playthrough run = simulate(level, program);
    if (run.outcome == Outcome::wins) return program;
    faults.push_back({"solution-fails", fmt::format("the solution {} no longer wins: it {}", program_text(program),
                                                    account_of(level, run))});
  } catch (const InputError& error) {
    faults.push_back({"solution-fails", fmt::format("the solution no longer wins: {}", error.what())});
  }
  return {};
}

namespace {

class Auditor {
 public:
  Auditor(const Level& level, SolveOptions options, bool strict)
      : level_(level), options_(std::move(options)), strict_(strict) {}

  Audit run() && {
    const std::optional<Program> recorded = replay_solution(level_, result_.faults);
    if (recorded && allows(level_.rules, *recorded)) options_.known = recorded;
    // The limit is for the whole audit, so each question leaves time for those after it.
    const Deadline whole = options_.deadline;
    const auto questions = static_cast<double>(1 + level_.required.size());
    options_.deadline = whole.part(1 / questions);
    result_.solution = solve(level_, options_);
    if (options_.improved) options_.improved(result_.solution);
    const Verdict& verdict = result_.solution.verdict;
    best_ =
        recorded && (!verdict.program || recorded->blocks() < verdict.program->blocks()) ? recorded : verdict.program;
    if (verdict.unsolvable) {
      result_.faults.push_back({"unsolvable", "the level cannot be solved. " + method_text(verdict)});
      return std::move(result_);
    }
    if (best_) result_.confirmed.emplace_back("the level can be solved");
    if (recorded) check_solution(*recorded);
    if (level_.par) check_par(*level_.par);
    if (!best_) result_.undecided.emplace_back("whether the level can be solved within its slots");
    for (size_t i = 0; i < level_.required.size(); ++i) {
      options_.deadline = whole.part(static_cast<double>(i + 2) / questions);
      check(level_.required[i]);
    }
    return std::move(result_);
  }

 private:
  int lower_bound() const { return result_.solution.verdict.lower_bound; }

  void check_solution(const Program& recorded) {
    if (best_->blocks() < recorded.blocks()) {
      result_.faults.push_back({"shorter-exists",
                                fmt::format("a shorter solution exists: {} wins with {} blocks, not {}",
                                            program_text(*best_), best_->blocks(), recorded.blocks()),
                                best_});
    } else if (lower_bound() < recorded.blocks()) {
      result_.undecided.push_back(fmt::format("whether a solution has fewer than {} blocks", recorded.blocks()));
    } else {
      result_.confirmed.emplace_back("its solution wins, and none is shorter");
    }
  }

  void check_par(int par) {
    const std::string name =
        fmt::format("the {} of {}", level_.medals && level_.medals->gold == par ? "gold medal" : "par", par);
    const int shortest = best_ ? best_->blocks() : kLargestNumber + 1;
    if (shortest > par && lower_bound() > par) {
      result_.faults.push_back({"par-too-low", fmt::format("{} cannot be met: a winner needs at least {} blocks", name,
                                                           std::min(shortest, lower_bound()))});
    } else if (shortest > par) {
      result_.undecided.push_back(fmt::format("whether {} can be met", name));
    } else if (shortest < par) {
      (strict_ ? result_.faults : result_.remarks)
          .push_back(
              {"par-too-high",
               fmt::format("{} can be beaten: {} wins with {}", name, program_text(*best_), counted(shortest, "block")),
               best_});
    } else if (lower_bound() >= par) {
      result_.confirmed.push_back(name + " is the optimum");
    } else if (strict_) {
      result_.undecided.push_back(fmt::format("whether {} is the optimum", name));
    } else {
      result_.confirmed.push_back(name + " can be met, though it may not be the optimum");
    }
  }

  void check(Requirement requirement) {
    constexpr std::array kLacking = {"a loop", "a procedure", "two procedures"};
    const std::string without = fmt::format("without {}{}", kLacking[static_cast<size_t>(requirement)],
                                            level_.par ? fmt::format(" within the par of {}", *level_.par) : "");
    const RequirementCheck found = check_requirement(level_, requirement, options_);
    if (found.evasion) {
      result_.faults.push_back({"not-required",
                                fmt::format("it can be won {}: {} has {}", without, program_text(*found.evasion),
                                            counted(found.evasion->blocks(), "block")),
                                found.evasion});
    } else if (found.met()) {
      result_.confirmed.push_back("no program wins " + without);
    } else {
      result_.undecided.push_back("whether a program wins " + without);
    }
  }

  const Level& level_;
  SolveOptions options_;
  bool strict_;
  std::optional<Program> best_;
  Audit result_;
};

}  // namespace

bool needs_game(const Level& level) { return level.medals && !level.par; }

Audit audit(const Level& level, const SolveOptions& options, bool strict) {
  return Auditor(level, options, strict).run();
}

}  // namespace lightproof

// Checks what a level's author claims: its solution, its par, and what it requires.
#pragma once

#include <string>
#include <vector>

#include "proofs/lower_bound/solve.hpp"

namespace lightproof {

struct Finding {
  std::string kind;  // solution-fails, shorter-exists, par-too-low, par-too-high, not-required, unsolvable
  std::string cause;
  std::optional<Program> program;  // that shows it
};

enum class AuditStatus { passes, fails, undecided };
std::string_view audit_status_name(AuditStatus status);

struct Audit {
  Solution solution;
  std::vector<Finding> faults;
  std::vector<Finding> remarks;        // what a strict audit would fail
  std::vector<std::string> confirmed;  // what was checked, and holds
  std::vector<std::string> undecided;  // what a limit left open

  AuditStatus status() const;
};

// The recorded solution if it still wins, and otherwise a fault.
std::optional<Program> replay_solution(const Level& level, std::vector<Finding>& faults);

// It has medals but no par. Only their game says under which rules they are meant, so an audit would pass them over.
bool needs_game(const Level& level);

// A strict audit fails a par above the optimum.
Audit audit(const Level& level, const SolveOptions& options = {}, bool strict = false);

}  // namespace lightproof

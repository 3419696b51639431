// Checks what a level's author claims: that its solution wins and is shortest, and that its par can be met.
#pragma once

#include <string>
#include <vector>

#include "proofs/lower_bound/solve.hpp"

namespace lightproof {

struct Finding {
  std::string kind;  // solution-fails, shorter-exists, par-too-low, unsolvable
  std::string cause;
};

enum class AuditStatus { passes, fails, undecided };
std::string_view audit_status_name(AuditStatus status);

struct Audit {
  Solution solution;
  std::vector<Finding> faults;
  std::vector<std::string> undecided;  // what a limit left open

  AuditStatus status() const;
};

// The recorded solution if it still wins, and otherwise a fault.
std::optional<Program> replay_solution(const Level& level, std::vector<Finding>& faults);

Audit audit(const Level& level, SolveOptions options = {});

}  // namespace lightproof

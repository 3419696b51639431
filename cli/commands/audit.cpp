#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "cli/signals.hpp"
#include "teaching/audit_json.hpp"

namespace lightproof::cli {
namespace {

void print_audit(const Level& level, const Audit& result) {
  const Verdict& verdict = result.solution.verdict;
  print_line(fmt::format("{}: {} (optimum {} with {})", level.name, audit_status_name(result.status()),
                         bounds_text(verdict), scope_text(level.rules)));
  for (const Finding& fault : result.faults) print_line("  " + fault.cause);
  for (const std::string& open : result.undecided) {
    print_line(fmt::format("  stopped ({}) before deciding {}", stop_name(verdict.stop), open));
  }
}

struct AuditCommand {
  TargetArguments targets;
  EffortArguments effort = {.time_limit = 60};

  void declare(Options& options) {
    targets.declare(options);
    effort.declare(options, "For each level; default: 60");
  }

  ExitCode run(bool json) const {
    ExitCode code = kYes;
    const std::vector<Level> levels = targets.read(code).levels;
    for (const Level& level : levels) {
      const Audit result = audit(level, effort.for_level(level));
      json ? print_json(audit_json(level, result)) : print_audit(level, result);
      const AuditStatus status = result.status();
      code = std::max(code, status == AuditStatus::fails ? kNo : status == AuditStatus::undecided ? kStopped : kYes);
      if (interrupted()) return kStopped;
    }
    return code;
  }
};

}  // namespace

void add_audit(CommandLine& line) { line.add<AuditCommand>("audit", "Check each level's recorded solution and par"); }

}  // namespace lightproof::cli

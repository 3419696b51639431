
#include <fmt/format.h>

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
  for (const Finding& remark : result.remarks) print_line("  " + remark.cause);
  for (const std::string& open : result.undecided) print_line("  stopped at a limit before deciding " + open);
  if (!result.confirmed.empty()) print_line(fmt::format("  confirmed: {}", fmt::join(result.confirmed, "; ")));
}

struct AuditCommand {
  TargetArguments targets;
  EffortArguments effort = {.time_limit = 60};

  bool strict = false;

  void declare(Options& options) {
    targets.declare(options);
    options.flag("--strict", strict, "Also fail a par or a gold medal above the optimum");
    effort.declare(options, "For each level; default: 60");
  }

  ExitCode run(bool json) const {
    ExitCode code = kYes;
    std::vector<Level> levels = targets.read(code).levels;
    // All such levels have the same cause, so it is told once.
    if (const auto first = std::ranges::find_if(levels, needs_game); first != levels.end()) {
      print_error(
          fmt::format("{}: its medals count the blocks of some game; say which with --game, one of {}, or pass over "
                      "them with --set medals=none",
                      first->name, fmt::join(game_names(), ", ")));
      std::erase_if(levels, needs_game);
      code = kBadInput;
    }
    for (const Level& level : levels) {
      const Audit result = audit(level, effort.for_level(level), strict);
      json ? print_json(audit_json(level, result)) : print_audit(level, result);
      const AuditStatus status = result.status();
      code = std::max(code, status == AuditStatus::fails ? kNo : status == AuditStatus::undecided ? kStopped : kYes);
      if (interrupted()) return kStopped;
    }
    return code;
  }
};

}  // namespace

void add_audit(CommandLine& line) {
  line.add<AuditCommand>("audit", "Check each level's solution, par and requirements");
}

}  // namespace lightproof::cli

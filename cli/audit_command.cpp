#include <fmt/core.h>

#include "cli/map_drawing.hpp"
#include "cli/results.hpp"
#include "cli/search_settings.hpp"
#include "model/targets.hpp"
#include "proofs/marking/audit.hpp"

namespace lightproof::cli {

ExitCode audit_command(const Arguments& arguments) {
  constexpr double kSecondsForALevel = 60;
  ExitCode code = kYes;
  for (const Level& level : load_targets(arguments.targets)) {
    const Audit result = audit(level, search_settings(arguments, level, kSecondsForALevel));
    const Verdict& verdict = result.solution.verdict;
    const ExitCode own = !result.faults.empty() ? kNo : !result.undecided.empty() ? kStopped : kYes;
    const char* const word = own == kNo ? "fails" : own == kStopped ? "undecided" : "passes";
    if (arguments.json) {
      Json record = solution_json(level, result.solution);
      record.update({{"audit", word},
                     {"faults", Json::array()},
                     {"undecided", result.undecided},
                     {"solution", or_null(level.solution)},
                     {"par", or_null(level.par)}});
      for (const auto& [kind, cause] : result.faults) record["faults"].push_back({{"kind", kind}, {"cause", cause}});
      print_json(record);
    } else {
      print_line(fmt::format("{}: {} (optimum {} with at most two procedures; {})", level.name, word,
                             bounds_text(verdict), rules_text(level)));
      for (const Finding& fault : result.faults) print_line("  " + fault.cause);
      for (const std::string& open : result.undecided)
        print_line(fmt::format("  stopped ({}) before deciding {}", stop_name(verdict.stop), open));
    }
    code = std::max(code, own);
    if (interrupted()) return kStopped;
  }
  return code;
}

}  // namespace lightproof::cli

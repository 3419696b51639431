#include <fmt/core.h>

#include "cli/report/page.hpp"
#include "cli/results.hpp"
#include "cli/search_settings.hpp"
#include "model/files.hpp"
#include "model/targets.hpp"
#include "model/text.hpp"

namespace lightproof::cli {
namespace {

constexpr double kSecondsForAReportedLevel = 10;
constexpr std::uint64_t kReportBudget = smt::kDefaultBudget / 10;

ReportedLevel examine(const Arguments& arguments, const Level& level) {
  CertifyOptions options = certify_settings(arguments, level, kSecondsForAReportedLevel);
  options.smt_budget = kReportBudget;
  ReportedLevel entry = {level, solve(level, options.search)};
  Verdict& verdict = entry.solution.verdict;
  entry.by_z3 = cross_check(level, verdict, options);
  if (verdict.status() == Status::optimal) {
    options.search.list_all = true;
    entry.solution.all = solve(level, options.search).all;
  }
  return entry;
}

}  // namespace

ExitCode report_command(const Arguments& arguments) {
  const std::vector<Level> levels = load_targets(arguments.targets);
  require_writable(arguments.out);
  std::vector<ReportedLevel> entries;
  ExitCode code = kYes;
  for (size_t i = 0; i < levels.size() && !interrupted(); ++i) {
    Solution summary = entries.emplace_back(examine(arguments, levels[i])).solution;
    summary.all.reset();
    if (arguments.json) print_json(solution_json(levels[i], summary));
    code = std::max(code, exit_code_of(summary.verdict));
  }
  write_file(arguments.out, report_page(entries));
  if (!arguments.json)
    print_line(fmt::format("Wrote {} to {}.", counted(entries.size(), "level"), printable(arguments.out)));
  return interrupted() ? kStopped : code;
}

}  // namespace lightproof::cli

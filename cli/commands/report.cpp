#include "web/report.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "cli/signals.hpp"
#include "proofs/lower_bound/solution_json.hpp"

namespace lightproof::cli {
namespace {

struct ReportCommand {
  TargetArguments targets;
  ProofArguments proof = {.effort = {.time_limit = 10}};
  std::string out;

  void declare(Options& options) {
    targets.declare(options);
    options.text("--out", "FILE", out, "The page to write").required();
    proof.declare_limits(options, "For each level; default: 10");
    proof.declare_cross_check(options);
  }

  ExitCode run(bool json) const {
    outlive_the_reader();
    ExitCode code = kYes;
    const Targets read = targets.read(code);
    const Output file = Outputs(read.sources.files).reserve(out);
    Report report = {.left_out = read.sources.faults};
    for (const Level& level : read.levels) {
      if (interrupted()) {
        report.left_out.push_back(level.name + ": the run was interrupted before it");
        continue;
      }
      Solution summary = report.levels.emplace_back(examine_for_report(level, proof.for_level(level))).solution;
      summary.all.reset();
      if (json) print_json(solution_json(level, summary));
      code = std::max(code, exit_code_of(summary.verdict));
    }
    print_old_file(file.write(report_page(report)));
    if (!json) {
      const size_t missing = report.left_out.size();
      print_line(fmt::format("Wrote {} to {}{}.", counted(report.levels.size(), "level"), printable(out),
                             missing == 0 ? "" : fmt::format(", which names {} left out", missing)));
    }
    return interrupted() ? kStopped : code;
  }
};

}  // namespace

void add_report(CommandLine& line) {
  line.add<ReportCommand>("report", "Write an HTML page that plays the optimal programs");
}

}  // namespace lightproof::cli

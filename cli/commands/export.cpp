#include "smt/export.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "model/formats/result_json.hpp"

namespace lightproof::cli {
namespace {

struct ExportCommand {
  std::string target;
  RuleArguments rules;
  int blocks = 0;
  std::string format = "smt2";
  std::string out;

  void declare(Options& options) {
    options.text("TARGET", "TEXT", target, kTargetHelp).required();
    rules.declare(options);
    options.number("--blocks", 0, kLargestNumber, blocks, "Ask for a winner of at most this size").required();
    options.choice("--format", {"smt2", "dimacs"}, format, "Default: smt2");
    options.text("--out", "DIR", out, "Folder for the formulas and their index").required();
  }

  ExitCode run(bool json) const {
    const Targets read = read_targets({target}, rules.changes());
    const Level& level = only_level(read, target);
    const smt::Format chosen = format == "dimacs" ? smt::Format::dimacs : smt::Format::smt2;
    const Paths files = smt::export_formulas(level, blocks, chosen, out, read.sources.files);
    if (json) {
      print_json({{"name", level.name}, {"blocks", blocks}, {"rules", rules_json(level.rules)}, {"files", files}});
    } else {
      print_line(fmt::format(
          "Wrote {} and index.txt to {}. All are unsatisfiable exactly if no program of at most {} wins {} ({}).",
          counted(files.size(), "formula"), printable(out), counted(blocks, "block"), level.name,
          scope_text(level.rules)));
    }
    return kYes;
  }
};

}  // namespace

void add_export(CommandLine& line) {
  line.add<ExportCommand>("export", "Write formulas that any SAT or SMT solver can decide");
}

}  // namespace lightproof::cli

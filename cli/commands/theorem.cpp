#include <fmt/core.h>

#include "certificates/certificate.hpp"
#include "certificates/certificate_file.hpp"
#include "cli/commands.hpp"
#include "cli/printing/progress.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "cli/signals.hpp"
#include "model/formats/level_text.hpp"
#include "proofs/periods/theorem_json.hpp"

namespace lightproof::cli {
namespace {

void print_witness(std::string_view title, const std::optional<Witness>& witness) {
  if (!witness) return;
  print_line(fmt::format("  {}: {}, {}, on this level:", title, program_text(witness->program),
                         counted(witness->periods, "period")));
  const std::string text = level_text(witness->level);
  for (const Line& line : content_lines(text)) print_line(fmt::format("      {}", line.text));
}

void print_theorem(const TheoremResult& result) {
  print_line(fmt::format("{}: {}\n  {}\n  Scope: {}\n  Method: {}", result.name,
                         !result.holds           ? "FALSE"
                         : result.proved_for_all ? "holds"
                                                 : "holds within the scope searched",
                         result.claim, result.scope, result.method));
  print_witness("Smallest counterexample", result.counterexample);
  print_witness(result.sharp ? "The bound is sharp" : "Latest win found", result.witness);
  print_witness("The article's example", result.example);
  print_line("");
}

void certify_counterexample(const Output& file, const std::vector<TheoremResult>& results) {
  const auto refuted = std::ranges::find(results, false, &TheoremResult::holds);
  if (refuted == results.end()) return print_note("There is no counterexample, so no certificate was written.");
  const Witness& witness = *refuted->counterexample;
  print_old_file(write_certificate(file, periods_certificate_text(witness.level, witness.program, witness.periods)));
}

struct TheoremCommand {
  std::string name;
  std::string max_grid = "5";
  int max_body = 10;
  std::optional<int> bound;
  std::string turn;
  std::string out;
  EffortArguments effort;

  void declare(Options& options) {
    options.text("NAME", "TEXT", name, "Default: all of them");
    options.text("--max-grid", "WxH", max_grid, "Search flat maps up to this size; default: 5x5");
    options.number("--max-body", 1, 14, max_body, "Search loop bodies up to this many blocks; default: 10");
    options.number("--bound", 0, kLargestNumber, bound, "Test 'wins within N periods or never' instead");
    options.choice("--turn", {"0", "90", "180", "270"}, turn, "Only loops with this net turn").excludes("NAME");
    options.text("--out", "FILE", out, "Write a certificate for the counterexample");
    effort.declare(options, "Give up after this long");
  }

  std::vector<TheoremResult> check() const {
    constexpr int kLargestSurveyedSide = 16;
    const auto [width, height] = parse_size(max_grid, kLargestSurveyedSide, "--max-grid");
    const auto progress = [](double fraction) {
      show_progress(fmt::format("surveying maps, {:.0f}%", 100 * fraction));
    };
    Theorems theorems({{width, height, max_body}, effort.threads, interruptible(effort.time_limit), progress});
    if (!name.empty()) return {theorems.check(lower(name), bound)};
    return theorems.check_all(bound, parse_count(turn, 360));
  }

  ExitCode run(bool json) const {
    const auto file = out.empty() ? std::nullopt : std::optional(Outputs().reserve(out));
    if (file) outlive_the_reader();
    const std::vector<TheoremResult> results = check();
    if (file) certify_counterexample(*file, results);
    for (const TheoremResult& result : results) json ? print_json(theorem_json(result)) : print_theorem(result);
    return results.size() == 1 && !results[0].holds ? kNo : kYes;
  }
};

}  // namespace

void add_theorem(CommandLine& line) {
  line.add<TheoremCommand>("theorem", "Check the theorems on how many periods a loop can need");
}

}  // namespace lightproof::cli

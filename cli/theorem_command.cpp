#include <fmt/core.h>

#include "certificates/certificate.hpp"
#include "cli/commands.hpp"
#include "cli/json_lines.hpp"
#include "cli/terminal.hpp"
#include "model/files.hpp"
#include "model/level_text.hpp"
#include "model/text.hpp"
#include "proofs/periods/theorems.hpp"

namespace lightproof::cli {
namespace {

constexpr int kLargestSurveyedSide = 16;

Json witness_json(const std::optional<Witness>& witness) {
  if (!witness) return {};
  return {{"level", level_text(witness->level)},
          {"program", program_text(witness->program)},
          {"periods", witness->periods}};
}

Json theorem_json(const TheoremResult& result) {
  Json object = {{"name", result.name},
                 {"claim", result.claim},
                 {"holds", result.holds},
                 {"scope", result.scope},
                 {"method", result.method},
                 {"proved_for_all", result.proved_for_all},
                 {"counterexample", witness_json(result.counterexample)}};
  if (result.latest_win)
    object.update(
        {{"latest_win", *result.latest_win}, {"sharp", result.sharp}, {"witness", witness_json(result.witness)}});
  if (result.example) object["example"] = witness_json(result.example);
  return object;
}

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

std::vector<TheoremResult> results_for(const Arguments& arguments) {
  const auto [width, height] = parse_size(arguments.max_grid, kLargestSurveyedSide, "--max-grid");
  Theorems theorems({{width, height, arguments.max_body},
                     arguments.threads,
                     interruptible(arguments.time_limit),
                     [](double fraction) { show_progress(fmt::format("surveying maps, {:.0f}%", 100 * fraction)); }});
  if (!arguments.theorem.empty()) return {theorems.check(lower(arguments.theorem), arguments.bound)};
  std::vector<TheoremResult> results;
  if (!arguments.bound && !arguments.turn) {
    for (const std::string& name : theorem_names()) results.push_back(theorems.check(name));
    return results;
  }
  for (const NetTurn turn : {NetTurn::none, NetTurn::quarter, NetTurn::half}) {
    const int degrees = 90 * static_cast<int>(turn);
    const bool asked = !arguments.turn || *arguments.turn == degrees || *arguments.turn == 360 - degrees;
    if (asked) results.push_back(theorems.check_bound(turn, arguments.bound));
  }
  return results;
}

}  // namespace

ExitCode theorem_command(const Arguments& arguments) try {
  const std::vector<TheoremResult> results = results_for(arguments);
  for (const TheoremResult& result : results) arguments.json ? print_json(theorem_json(result)) : print_theorem(result);
  const auto refuted = std::ranges::find(results, false, &TheoremResult::holds);
  if (!arguments.out.empty() && refuted == results.end())
    print_note("There is no counterexample, so no certificate was written.");
  if (!arguments.out.empty() && refuted != results.end()) {
    const Witness& witness = *refuted->counterexample;
    write_file(arguments.out, periods_certificate_text(witness.level, witness.program, witness.periods));
  }
  return results.size() == 1 && !results[0].holds ? kNo : kYes;
} catch (const LimitReached& limit) {
  print_note(fmt::format("Stopped ({}) before the survey was complete; nothing was proved.", stop_name(limit.stop)));
  return kStopped;
}

}  // namespace lightproof::cli

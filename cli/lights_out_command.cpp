#include <fmt/format.h>

#include "cli/board_pictures.hpp"
#include "cli/commands.hpp"
#include "cli/json_lines.hpp"
#include "cli/terminal.hpp"
#include "model/files.hpp"
#include "model/workers.hpp"
#include "proofs/lights_out/chase.hpp"
#include "proofs/lights_out/explanation.hpp"
#include "proofs/lights_out/solve.hpp"

namespace lightproof::cli {
namespace {

using lights_out::Answer;
using lights_out::Explanation;

constexpr std::int64_t kMostCellsInJson = 1'000'000;
constexpr int kLargestDrawnSide = 80;
constexpr size_t kLargestExplainedNullity = 4;  // beyond it an explanation draws only the lightest pattern

struct Findings {
  Answer answer;
  std::optional<Explanation> explanation;
  std::optional<std::vector<Bits>> all;
};

Bits best_pattern(const LightsBoard& board, const Answer& answer) {
  return lights_out::pattern_of(board, *answer.seeds.solution, lights_out::Lights::as_given);
}

std::vector<std::string> rows_of(const LightsBoard& board, const Bits& cells) {
  std::vector<std::string> rows;
  for (size_t at = 0; at < cells.size(); at += board.width) rows.push_back(cells.slice(at, board.width).text());
  return rows;
}

Json findings_json(const LightsBoard& board, const Findings& found) {
  const Answer& answer = found.answer;
  const bool solved = answer.seeds.solution.has_value();
  Json result = {{"status", solved ? "solved" : "unsolvable"},
                 {"width", board.width},
                 {"height", board.height},
                 {"nullity", answer.seeds.nullity},
                 {"solutions", solved ? lights_out::power_of_two(answer.seeds.nullity) : "0"},
                 {"clicks", solved ? Json(answer.clicks) : Json()},
                 {"minimal", solved ? Json(answer.minimal) : Json()},
                 {"confirmed_by", answer.confirmed_by}};
  if (board.cells() <= kMostCellsInJson)
    result["pattern"] = solved ? Json(rows_of(board, best_pattern(board, answer))) : Json();
  if (found.all) result["patterns"] = Json::array();
  for (size_t i = 0; found.all && i < found.all->size(); ++i)
    result["patterns"].push_back(rows_of(board, (*found.all)[i]));
  if (const std::optional<Explanation>& steps = found.explanation) {
    result["explanation"] = {{"clicks", steps->clicks}, {"free", steps->free}, {"solved", steps->solved}};
    for (const auto& [cell, sum, lit] : steps->equations) {
      result["explanation"]["equations"].push_back({{"cell", cell}, {"sum", sum}, {"equals", lit ? 1 : 0}});
    }
  }
  return result;
}

void print_explanation(const LightsBoard& board, const Explanation& steps) {
  print_line(
      board.matrix.empty()
          ? "A letter is 1 if that cell is clicked, and 1+1 = 0. Each later click must put out the light above it:\n"
          : "A letter is 1 if that cell is clicked, and 1+1 = 0:\n");
  print_line(draw_grid(steps.clicks, board.width));
  print_line(
      "\nFor each light that is left, the clicks that toggle it must add up to 1 if it began on, and to 0 if not:\n");
  for (const auto& [cell, sum, lit] : steps.equations) {
    print_line(
        fmt::format("  row {}, column {}:  {} = {:d}", cell / board.width + 1, cell % board.width + 1, sum, lit));
  }
  if (!steps.consistent) return print_line("\nSome of these equations add up to 0 = 1.\n");
  const std::string free = steps.free.empty() ? "" : fmt::format(", for any {}", fmt::join(steps.free, ", "));
  print_line(fmt::format("\nEliminating gives {}{}.\n",
                         steps.solved.empty() ? "no condition" : fmt::to_string(fmt::join(steps.solved, ", ")), free));
}

void print_findings(const LightsBoard& board, const Findings& found) {
  const Answer& answer = found.answer;
  const bool drawn = std::max(board.width, board.height) <= kLargestDrawnSide;
  if (drawn && !board.rows.empty()) print_line("Lights (# is on):\n" + draw_cells(board.lights(), board.width) + "\n");
  if (found.explanation) print_explanation(board, *found.explanation);
  for (size_t i = 0; found.all && i < found.all->size(); ++i) {
    const Bits& pattern = (*found.all)[i];
    print_line(fmt::format("Solution {}, {} (# is a click):\n{}\n", i + 1, counted(pattern.count(), "click"),
                           draw_cells(pattern, board.width)));
  }
  if (found.explanation && found.all && found.all->size() > 1) {
    const size_t kinds = lights_out::count_up_to_symmetry(board, *found.all);
    print_line(fmt::format("Up to symmetry, by rotation and reflection, these {} patterns are {}.", found.all->size(),
                           kinds == 1 ? "one" : std::to_string(kinds)));
  }
  const std::string name = fmt::format("{}x{}{}", board.width, board.height, board.torus ? " torus" : "");
  const size_t nullity = answer.seeds.nullity;
  if (!answer.seeds.solution) {
    print_line(fmt::format("{}: unsolvable (nullity {}).", name, nullity));
  } else {
    if (drawn && !found.all)
      print_line("Clicks (# is a click):\n" + draw_cells(best_pattern(board, answer), board.width) + "\n");
    print_line(
        fmt::format("{}: solved in {}, {}. Nullity {}, so {}.", name, counted(answer.clicks, "click"),
                    answer.minimal ? "the fewest possible" : "not proved to be the fewest", nullity,
                    nullity < 32 ? counted(size_t{1} << nullity, "solution") : fmt::format("2^{} solutions", nullity)));
  }
  if (!answer.confirmed_by.empty())
    print_line(fmt::format("Confirmed by {}.", fmt::join(answer.confirmed_by, " and by ")));
}

}  // namespace

ExitCode lights_out_command(const Arguments& arguments) {
  const LightsBoard board = load_lights_board(arguments.target, arguments.torus);
  if (!arguments.image.empty()) require_drawable(board);
  for (const std::string& file : {arguments.out, arguments.image}) {
    if (!file.empty()) require_writable(file);
  }
  Findings found;
  if (arguments.explain) found.explanation = lights_out::explain(board);
  if (arguments.all) found.all = lights_out::all_solutions(board, lights_out::solve_seeds(board));
  lights_out::Options options = {!arguments.any, true, arguments.time_limit.value_or(lights_out::kDefaultSeconds)};
  options.effort = {arguments.threads > 0 ? arguments.threads : core_count(), interruptible(arguments.time_limit),
                    [](double fraction) { show_progress(fmt::format("scoring solutions, {:.0f}%", 100 * fraction)); }};
  const Answer& answer = found.answer = lights_out::solve(board, options);
  if (arguments.explain && !found.all && answer.seeds.nullity <= kLargestExplainedNullity) {
    found.all = lights_out::all_solutions(board, answer.seeds);
  }
  arguments.json ? print_json(findings_json(board, found)) : print_findings(board, found);
  if (!arguments.out.empty()) {
    const LightsOutCertificate certificate = lights_out::certificate_for(board, answer);
    write_file(arguments.out, certificate_text(board, certificate));
    if (answer.minimal && certificate.claim != LightsOutClaim::fewest) {
      print_note(
          "The board is too large for the checker to confirm the minimum, so the certificate claims only a solution.");
    }
  }
  if (!answer.seeds.solution) return kNo;
  if (!arguments.image.empty()) write_file(arguments.image, png_of(best_pattern(board, answer), board.width));
  return answer.minimal || arguments.any ? kYes : kStopped;
}

}  // namespace lightproof::cli

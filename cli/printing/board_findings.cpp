#include "cli/printing/board_findings.hpp"

#include <fmt/format.h>

#include "cli/printing/board_pictures.hpp"
#include "cli/printing/terminal.hpp"

namespace lightproof::cli {
namespace {

using lights_out::Answer;
using lights_out::Explanation;
using lights_out::Findings;

constexpr int kLargestDrawnSide = 80;
constexpr int kMostCellsInALine = 400;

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

void print_all_solutions(const LightsBoard& board, const Findings& found) {
  const std::vector<Bits>& all = *found.all;
  for (size_t i = 0; i < all.size(); ++i) {
    print_line(fmt::format("Solution {}, {} (# is a click):\n{}\n", i + 1, counted(all[i].count(), "click"),
                           draw_cells(all[i], board.width)));
  }
  if (!found.explanation || all.size() < 2) return;
  const size_t kinds = lights_out::count_up_to_symmetry(board, all);
  print_line(fmt::format("Up to symmetry, by rotation and reflection, these {} patterns are {}.", all.size(),
                         kinds == 1 ? "one" : std::to_string(kinds)));
}

// Side by side, and as many as fill about a screen.
void print_quiet_patterns(const LightsBoard& board, const std::vector<Bits>& quiet) {
  constexpr int kColumns = 100;
  constexpr int kLines = 60;
  if (quiet.empty()) return;
  const size_t across = std::max(1, kColumns / (2 * board.width + 3));
  const size_t shown = std::min(quiet.size(), across * std::max(1, kLines / (board.height + 1)));
  print_line("Quiet patterns: clicking one of these (#), or several, changes no light.");
  for (size_t first = 0; first < shown; first += across) {
    print_line(draw_side_by_side(std::span(quiet).subspan(first, std::min(across, shown - first)), board.width) + "\n");
  }
  if (shown < quiet.size()) print_line(fmt::format("These are {} of {}; --json lists all.\n", shown, quiet.size()));
}

void print_witness(const LightsBoard& board, const Bits& witness) {
  print_line(
      fmt::format("Parity witness: each click toggles an even number of these cells (#), and {} of them {} on, "
                  "so one always stays on.\n{}\n",
                  witness.overlap(board.lights()), witness.overlap(board.lights()) == 1 ? "is" : "are",
                  draw_cells(witness, board.width)));
}

std::string verdict_text(const LightsBoard& board, const Answer& answer) {
  const std::string name = fmt::format("{}x{}{}", board.width, board.height,
                                       board.torus            ? " torus"
                                       : board.matrix.empty() ? ""
                                                              : " with its own clicks");
  const size_t nullity = answer.seeds.nullity;
  if (!answer.seeds.solution) return fmt::format("{}: unsolvable (nullity {}).", name, nullity);
  const std::string bound = answer.at_least ? fmt::format(", which are at least {}", *answer.at_least) : "";
  return fmt::format("{}: solved in {}, {}. Nullity {}, so {}.", name, counted(answer.clicks, "click"),
                     answer.minimal ? "the fewest possible" : "not proved to be the fewest" + bound, nullity,
                     nullity < 32 ? counted(size_t{1} << nullity, "solution") : fmt::format("2^{} solutions", nullity));
}

}  // namespace

void print_findings(const LightsBoard& board, const Findings& found) {
  const bool drawn = std::max(board.width, board.height) <= kLargestDrawnSide;
  if (drawn && !board.rows.empty()) print_line("Lights (# is on):\n" + draw_cells(board.lights(), board.width) + "\n");
  if (found.explanation) print_explanation(board, *found.explanation);
  if (drawn && found.quiet) print_quiet_patterns(board, *found.quiet);
  if (drawn && found.witness) print_witness(board, *found.witness);
  if (found.all) print_all_solutions(board, found);
  if (drawn && found.clicks && !found.all)
    print_line("Clicks (# is a click):\n" + draw_cells(*found.clicks, board.width) + "\n");
  print_line(verdict_text(board, found.answer));
  if (!found.answer.confirmed_by.empty()) {
    print_line(fmt::format("Confirmed by {}.", fmt::join(found.answer.confirmed_by, " and by ")));
  }
}

void print_board_line(const NamedBoard& named, const Findings& found) {
  const LightsBoard& board = named.board;
  std::string line = verdict_text(board, found.answer);
  if (named.name != fmt::format("{}x{}", board.width, board.height)) line = named.name + ", " + line;
  if (found.witness && board.cells() <= kMostCellsInALine) {
    line += fmt::format(" Parity witness: {}", fmt::join(board.rows_of(*found.witness), "/"));
  }
  print_line(line);
}

}  // namespace lightproof::cli

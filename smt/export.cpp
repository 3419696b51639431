#include "smt/export.hpp"

#include <fmt/format.h>

#include <fstream>

#include "base/input_error.hpp"
#include "base/outputs.hpp"
#include "base/text.hpp"
#include "base/workers.hpp"
#include "model/formats/level_text.hpp"
#include "smt/encoding.hpp"
#include "smt/longest_orbit.hpp"

namespace lightproof::smt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTitle = "lightproof export";
constexpr int kLargestExport = 100;     // blocks
constexpr double kMostTileSteps = 6e7;  // at the worst unrolling; a few gigabytes in practice

std::string commented(std::string_view text, Format format) {
  std::string comments;
  for (const Line& line : content_lines(text))
    comments += fmt::format("{} {}\n", format == Format::smt2 ? ';' : 'c', line.text);
  return comments;
}

std::string preamble(const Level& level, int blocks, std::string_view about) {
  std::string text = fmt::format("{}\nCan a program of at most {} blocks win this level ({})?\n{}\n", kTitle, blocks,
                                 scope_text(level.rules), about);
  const std::string level_lines = level_text(level);
  for (const Line& line : content_lines(level_lines)) text += fmt::format("level {}\n", line.text);
  return text;
}

std::string clause_lines(const Cnf& cnf, Format format) {
  fmt::memory_buffer text;
  const auto out = std::back_inserter(text);
  if (format == Format::dimacs) {
    fmt::format_to(out, "p cnf {} {}\n", cnf.variables(), cnf.clause_count());
    for (const Literal literal : cnf.clauses()) {
      text.append(fmt::format_int(literal).str());
      text.push_back(literal == 0 ? '\n' : ' ');
    }
    return to_string(text);
  }
  fmt::format_to(out, "(set-logic QF_BV)\n");  // Only Booleans occur, but this sends most solvers to their SAT core.
  for (int variable = 1; variable <= cnf.variables(); ++variable)
    fmt::format_to(out, "(declare-const v{} Bool)\n", variable);
  for (auto literal = cnf.clauses().begin(); literal != cnf.clauses().end(); ++literal) {
    const bool single = literal[1] == 0;
    fmt::format_to(out, "{}", single ? "(assert" : "(assert (or");
    for (; *literal != 0; ++literal) {
      *literal > 0 ? fmt::format_to(out, " v{}", *literal) : fmt::format_to(out, " (not v{})", -*literal);
    }
    fmt::format_to(out, "{}", single ? ")\n" : "))\n");
  }
  fmt::format_to(out, "(check-sat)\n");
  return to_string(text);
}

std::string case_formula(const Level& level, const Board& board, const Lengths& lengths, int blocks, Format format) {
  Encoding encoding(level, board, lengths);
  encoding.require_win(blocks);
  if (lengths.loops) encoding.unroll(encoding.periods_to_judge(longest_orbit(level, board, lengths)));
  const std::string about = fmt::format(
      "This case: apart from Xs, MAIN has {} blocks and the procedures {}, and {}.\n"
      "A line 'spell V R B' says that, if variable V is true, block B comes next in routine R (0 is MAIN).\n"
      "A routine that outgrows its slots continues in an unused procedure, at one block more.",
      lengths.blocks[0], fmt::join(std::span(lengths.blocks).subspan(1, std::max(2, lengths.procedures())), ", "),
      lengths.loops ? fmt::format("then MAIN and P1 call P1; {} periods are unrolled", encoding.periods())
                    : "the run is finite");
  std::string head = preamble(level, blocks, about);
  for (const auto& letter : encoding.spelling())
    head += fmt::format("spell {} {} {}\n", letter.literal, letter.routine, letter_of(letter.block));
  return commented(head, format) + clause_lines(encoding.cnf(), format);
}

std::vector<Lengths> cases_within_limits(const Level& level, const Board& board, int blocks) {
  if (blocks > kLargestExport) throw InputError(fmt::format("the limit for an export is {} blocks", kLargestExport));
  std::vector<Lengths> cases = lengths_within(level, blocks);
  double steps = 0;
  for (const Lengths& lengths : cases) {
    double unfolded = lengths.loops ? 8.0 * board.size() : lengths.blocks[0];
    for (int procedure = 1; procedure <= lengths.procedures(); ++procedure) unfolded *= lengths.blocks[procedure];
    steps += unfolded;
  }
  if (steps * board.size() > kMostTileSteps) throw FormulaTooLarge();
  return cases;
}

// An earlier export can be made again, and any of its files that stayed would be taken for part of the new one.
void remove_earlier_export(const fs::path& folder, const Paths& inputs) {
  if (!fs::is_directory(folder)) return;
  Outputs outputs(inputs);
  std::vector<Output> earlier;
  for (const fs::path& file : files_in(folder, "")) {
    const std::string ending = lower(file.extension().string());
    if (file.filename() != "index.txt" && ending != ".cnf" && ending != ".smt2") continue;
    if (!is_export(file)) {
      throw InputError(file.string(), "is not from an export, and would be taken for part of it; use another folder");
    }
    earlier.insert(ending == ".txt" ? earlier.begin() : earlier.end(), outputs.reserve(file));  // the index first
  }
  for (const Output& file : earlier) file.remove();
}

}  // namespace

bool is_export(const fs::path& file) {
  std::string first(kTitle.size() + 2, ' ');
  std::ifstream(file).read(first.data(), std::ssize(first));
  return first.ends_with(kTitle);
}

Paths export_formulas(const Level& level, int blocks, Format format, const fs::path& folder, const Paths& inputs) try {
  if (!cores_serve(level)) {
    throw InputError(level.name,
                     "no export has repeats or elevators, as no formula of bounded size holds all their runs");
  }
  const Board board(level);
  const std::vector<Lengths> cases = cases_within_limits(level, board, blocks);
  const std::string ending = format == Format::smt2 ? ".smt2" : ".cnf";
  Paths files;
  for (const Lengths& lengths : cases) files.push_back(folder / (lengths.name() + ending));
  if (cases.empty()) files.push_back(folder / ("no-case" + ending));
  Outputs outputs(inputs);
  const Output index_file = outputs.reserve(folder / "index.txt");
  std::vector<Output> formulas;
  for (const fs::path& file : files) formulas.push_back(outputs.reserve(file));
  remove_earlier_export(folder, inputs);
  for_each_task(cases.size(), 0,
                [&](size_t i) { formulas[i].write(case_formula(level, board, cases[i], blocks, format)); });
  if (cases.empty()) {
    Cnf contradiction;
    contradiction.add({kFalse});
    const std::string head = preamble(level, blocks, "No shape has room for enough presses and moves.");
    formulas[0].write(commented(head, format) + clause_lines(contradiction, format));
  }
  // Written last, so that an export without it is known to be unfinished.
  std::string index =
      commented(preamble(level, blocks, "None can, exactly if all the files below are unsatisfiable."), Format::dimacs);
  for (const fs::path& file : files) index += file.filename().string() + "\n";
  index_file.write(index);
  return files;
} catch (const FormulaTooLarge&) {
  throw InputError(level.name, "the formulas would be past the limit of a few gigabytes; ask for fewer blocks");
}

}  // namespace lightproof::smt

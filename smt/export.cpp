#include "smt/export.hpp"

#include <fmt/format.h>

#include <atomic>
#include <climits>
#include <fstream>
#include <set>

#include "model/files.hpp"
#include "model/input_error.hpp"
#include "model/level_text.hpp"
#include "model/simulator.hpp"
#include "model/text.hpp"
#include "model/verdict.hpp"
#include "model/workers.hpp"
#include "smt/encoding.hpp"
#include "smt/longest_orbit.hpp"

namespace lightproof::smt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTitle = "lightproof export";
constexpr int kLargestExport = 100;     // blocks
constexpr double kMostTileSteps = 6e7;  // at the worst unrolling; a few gigabytes in practice

bool is_export(const fs::path& file) {
  std::string first(kTitle.size() + 2, ' ');
  std::ifstream(file).read(first.data(), std::ssize(first));
  return first.ends_with(kTitle);
}

std::string commented(std::string_view text, Format format) {
  std::string comments;
  for (const Line& line : content_lines(text))
    comments += fmt::format("{} {}\n", format == Format::smt2 ? ';' : 'c', line.text);
  return comments;
}

std::string preamble(const Level& level, int blocks, std::string_view about) {
  std::string text = fmt::format("{}\nCan a program of at most {} blocks win this level?\n{}\n", kTitle, blocks, about);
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
      "This case: apart from Xs, MAIN has {} blocks, P1 {} and P2 {}, and {}.\n"
      "A line 'spell V R B' says that, if variable V is true, block B comes next in routine R (0 is MAIN).\n"
      "A routine that outgrows its slots continues in an unused procedure, at one block more.",
      lengths.blocks[0], lengths.blocks[1], lengths.blocks[2],
      lengths.loops ? fmt::format("then MAIN and P1 call P1; {} periods are unrolled", encoding.periods())
                    : "the run is finite");
  std::string head = preamble(level, blocks, about);
  for (const auto& letter : encoding.spelling())
    head += fmt::format("spell {} {} {}\n", letter.literal, letter.routine, letter.block);
  return commented(head, format) + clause_lines(encoding.cnf(), format);
}

std::vector<Lengths> cases_within_limits(const Level& level, const Board& board, int blocks) {
  if (blocks > kLargestExport) throw InputError(fmt::format("the limit for an export is {} blocks", kLargestExport));
  std::vector<Lengths> cases = lengths_within(level, blocks);
  double steps = 0;
  for (const Lengths& lengths : cases) {
    const auto [main, body, helper] = lengths.blocks;
    steps += (lengths.loops ? 8.0 * board.size() : main) * std::max(1, body) * std::max(1, helper);
  }
  if (steps * board.size() > kMostTileSteps) throw LimitReached{Stop::memory_limit};
  return cases;
}

void clear_folder(const fs::path& folder) {
  fs::create_directories(folder);
  std::vector<fs::path> old;
  for (const char* ending : {"index.txt", ".cnf", ".smt2"}) {
    for (const fs::path& file : files_in(folder, ending)) {
      if (!is_export(file))
        throw InputError(file.string(), "is not from an export, and would be taken for part of it; use another folder");
      old.push_back(file);
    }
  }
  for (const fs::path& file : old) fs::remove(file);
}

// The variables that a model makes true, from DIMACS value lines or from SMT-LIB's get-model or get-value.
std::set<int> true_variables(std::string_view output) {
  std::set<int> variables;
  int named = 0;
  for (const Line& line : content_lines(output, ';')) {
    for (const std::string_view word : split_words(line.text, " \t()")) {
      if (word == "c" || word == "s") break;
      if (word == "true") variables.insert(named);
      if (word.starts_with('v')) named = parse_count(word.substr(1), INT_MAX).value_or(0);
      variables.insert(parse_count(word, INT_MAX).value_or(0));
    }
  }
  variables.erase(0);
  return variables;
}

}  // namespace

std::vector<fs::path> export_formulas(const Level& level, int blocks, Format format, const fs::path& folder) try {
  const Board board(level);
  const std::vector<Lengths> cases = cases_within_limits(level, board, blocks);
  clear_folder(folder);
  const char* const ending = format == Format::smt2 ? ".smt2" : ".cnf";
  std::vector<fs::path> files;
  files.reserve(cases.size());
  for (const Lengths& lengths : cases) files.push_back(folder / (lengths.name() + ending));
  std::atomic<size_t> next = 0;
  run_workers(core_count(), [&](int) {
    for (size_t i = 0; (i = next++) < cases.size();)
      write_file(files[i], case_formula(level, board, cases[i], blocks, format));
  });
  if (cases.empty()) {
    Cnf contradiction;
    contradiction.add({kFalse});
    files.push_back(folder / (std::string("no-case") + ending));
    const std::string head = preamble(level, blocks, "No shape has room for enough presses and moves.");
    write_file(files[0], commented(head, format) + clause_lines(contradiction, format));
  }
  // Written last, so that an export without it is known to be unfinished.
  std::string index =
      commented(preamble(level, blocks, "None can, exactly if all the files below are unsatisfiable."), Format::dimacs);
  for (const fs::path& file : files) index += file.filename().string() + "\n";
  write_file(folder / "index.txt", index);
  return files;
} catch (const LimitReached&) {
  throw InputError(level.name, "the formulas would be past the limit of a few gigabytes; ask for fewer blocks");
}

Program decode_model(const fs::path& formula, std::string_view output, const std::string& source) {
  if (!is_export(formula)) throw InputError(formula.string(), 1, "not a formula from 'lightproof export'");
  std::ifstream in(formula);
  std::string level_lines;
  std::vector<ProgramEncoding::Spelling> spelling;
  int number = 1;
  for (std::string line; std::getline(in, line) && (line.starts_with("c ") || line.starts_with("; ")); ++number) {
    const auto words = split_words(line, " \r");
    level_lines += (words.size() > 2 && words[1] == "level" ? line.substr(line.find("level") + 5) : "") + "\n";
    if (words.size() != 5 || words[1] != "spell") continue;
    const auto variable = parse_count(words[2], INT_MAX);
    const auto routine = parse_count(words[3], 2);
    if (!variable || !routine || kBlocks.find(words[4]) == std::string_view::npos) {
      throw InputError(formula.string(), number, "damaged 'spell' line");
    }
    spelling.push_back({*routine, words[4][0], *variable});
  }
  const Level level = parse_level(level_lines, formula.string());
  const std::set<int> variables = true_variables(output);
  if (variables.empty()) throw InputError(source, "holds no model; z3 prints one with -model, if the answer is sat");
  const Program core = read_core(spelling, [&](Literal literal) { return variables.contains(literal); });
  Program program = Slots(level).fit(core);
  if (simulate(level, program).outcome == Outcome::wins) return program;
  throw InputError(source, fmt::format("spells {}, which does not win; is it a model of {}?", quote(program_text(core)),
                                       quote(formula.filename().string())));
}

}  // namespace lightproof::smt

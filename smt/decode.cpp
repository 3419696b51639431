#include "smt/decode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <fstream>
#include <set>

#include "base/input_error.hpp"
#include "model/formats/level_text.hpp"
#include "model/simulator.hpp"
#include "smt/export.hpp"
#include "smt/program_encoding.hpp"

namespace lightproof::smt {
namespace {

namespace fs = std::filesystem;

// The literals of a DIMACS value line, with its "v" or, as in MiniSat's result file, bare and ended by 0.
std::vector<std::string_view> value_line(std::string_view line) {
  std::vector<std::string_view> words = split_words(line);
  const bool marked = words[0] == "v";
  const bool numbers = line.find_first_not_of("0123456789- \t", marked ? 1 : 0) == std::string_view::npos;
  if (!numbers || (!marked && words.back() != "0")) words.clear();
  return words;
}

// Those that a model makes true, in DIMACS or in SMT-LIB's get-model or get-value. Statistics may stand around it.
std::set<int> true_variables(std::string_view output) {
  std::set<int> variables;
  int named = 0;  // the variable whose value comes next
  for (const Line& line : content_lines(output, ';')) {
    if (line.text.starts_with("c ")) continue;
    for (const std::string_view literal : value_line(line.text))
      variables.insert(parse_count(literal, INT_MAX).value_or(0));
    for (const std::string_view word : split_words(line.text, " \t()")) {
      if (word == "true") variables.insert(named);
      if (word != "Bool") named = word.starts_with('v') ? parse_count(word.substr(1), INT_MAX).value_or(0) : 0;
    }
  }
  variables.erase(0);
  return variables;
}

}  // namespace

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
    const auto routine = parse_count(words[3], kProcedures);
    const auto block = block_for(words[4][0]);
    if (!variable || !routine || words[4].size() > 1 || !block) {
      throw InputError(formula.string(), number, "damaged 'spell' line");
    }
    spelling.push_back({*routine, *block, *variable});
  }
  const Level level = parse_level(level_lines, formula.string());
  const std::set<int> variables = true_variables(output);
  if (variables.empty())
    throw InputError(source,
                     "holds no model; if the answer is sat, z3 prints one with -model, and minisat writes one to a "
                     "file named second");
  const Program core = read_core(spelling, [&](Literal literal) { return variables.contains(literal); });
  Program program = Slots(level.rules).fit(core);
  if (simulate(level, program).outcome == Outcome::wins) return program;
  throw InputError(source, fmt::format("spells {}, which does not win; is it a model of {}?", quote(program_text(core)),
                                       quote(formula.filename().string())));
}

}  // namespace lightproof::smt

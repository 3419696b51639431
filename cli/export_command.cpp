#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/json_lines.hpp"
#include "cli/terminal.hpp"
#include "model/files.hpp"
#include "model/targets.hpp"
#include "model/text.hpp"
#include "smt/export.hpp"

namespace lightproof::cli {

ExitCode export_command(const Arguments& arguments) {
  const Level level = load_level(arguments.target);
  const smt::Format format = arguments.format == "dimacs" ? smt::Format::dimacs : smt::Format::smt2;
  const auto files = smt::export_formulas(level, arguments.blocks, format, arguments.out);
  if (arguments.json) {
    print_json({{"name", level.name}, {"blocks", arguments.blocks}, {"files", files}});
  } else {
    print_line(fmt::format(
        "Wrote {} and index.txt to {}. All are unsatisfiable exactly if no program of at most {} wins {}.",
        counted(files.size(), "formula"), printable(arguments.out), counted(arguments.blocks, "block"), level.name));
  }
  return kYes;
}

ExitCode decode_command(const Arguments& arguments) {
  const bool piped = arguments.model.empty() || arguments.model == "-";
  const std::string output = read_text_file(piped ? "/dev/stdin" : arguments.model, 1024);
  const Program program = smt::decode_model(arguments.formula, output, piped ? "standard input" : arguments.model);
  if (arguments.json) {
    print_json({{"program", program_text(program)}, {"blocks", program.blocks()}, {"result", "wins"}});
  } else {
    print_line(program_text(program));
  }
  return kYes;
}

}  // namespace lightproof::cli

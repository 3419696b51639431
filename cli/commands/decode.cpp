#include "smt/decode.hpp"

#include "base/json.hpp"
#include "cli/commands.hpp"
#include "cli/printing/terminal.hpp"

namespace lightproof::cli {
namespace {

struct DecodeCommand {
  std::string formula;
  std::string model = "-";

  void declare(Options& options) {
    options.text("FORMULA", "TEXT", formula, "A file from export").required();
    options.text("MODEL", "TEXT", model, "The solver's output; default: standard input");
  }

  ExitCode run(bool json) const {
    const bool piped = model == "-";
    const std::string output = read_text_file(piped ? "/dev/stdin" : model, 1024);
    const Program program = smt::decode_model(formula, output, piped ? "standard input" : model);
    if (json) print_json({{"program", program_text(program)}, {"blocks", program.blocks()}, {"result", "wins"}});
    if (!json) print_line(program_text(program));
    return kYes;
  }
};

}  // namespace

void add_decode(CommandLine& line) { line.add<DecodeCommand>("decode", "Turn another solver's model into a program"); }

}  // namespace lightproof::cli

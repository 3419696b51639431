#include "teaching/convert.hpp"

#include <fmt/core.h>

#include "base/json.hpp"
#include "cli/commands.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"

namespace lightproof::cli {
namespace {

struct ConvertCommand {
  TargetArguments targets;
  std::string out;

  void declare(Options& options) {
    targets.declare(options);
    options.text("--out", "PATH", out, "A .json file, a .level file or a folder").required();
  }

  ExitCode run(bool json) const {
    ExitCode code = kYes;
    const Targets read = targets.read(code);
    for (const Written& written : convert(read, out)) {
      print_old_file(written);
      if (json) print_json({{"file", written.path}});
    }
    static const Rules usual;
    const auto has_own_rules = [](const Level& level) { return level.rules != usual; };
    if (names_json_maps(out) && std::ranges::any_of(read.levels, has_own_rules)) {
      print_note("The rules are kept under the key \"lightproof\", which the games ignore.");
    }
    if (!json) print_line(fmt::format("Wrote {} to {}.", counted(read.levels.size(), "level"), printable(out)));
    return code;
  }
};

}  // namespace

void add_convert(CommandLine& line) {
  line.add<ConvertCommand>("convert", "Write levels as .level files or as JSON maps");
}

}  // namespace lightproof::cli

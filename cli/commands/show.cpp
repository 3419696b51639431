#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/printing/map_drawing.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "model/formats/result_json.hpp"

namespace lightproof::cli {
namespace {

void print_level(const Level& level) {
  print_line(fmt::format("{}: {}x{}, {}, {}\n{}\n", level.name, level.width, level.height,
                         counted(level.light_count(), "light"), rules_text(level.rules),
                         draw_map(level, start_state(level))));
}

struct ShowCommand {
  TargetArguments targets;

  void declare(Options& options) { targets.declare(options); }

  ExitCode run(bool json) const {
    ExitCode code = kYes;
    for (const Level& level : targets.read(code).levels) json ? print_json(level_json(level)) : print_level(level);
    if (!json) print_line(kMapLegend);
    return code;
  }
};

}  // namespace

void add_show(CommandLine& line) { line.add<ShowCommand>("show", "Draw levels in the terminal"); }

}  // namespace lightproof::cli

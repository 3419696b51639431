#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/json_lines.hpp"
#include "cli/map_drawing.hpp"
#include "cli/terminal.hpp"
#include "model/files.hpp"
#include "model/input_error.hpp"
#include "model/level_text.hpp"
#include "model/text.hpp"
#include "proofs/design/design.hpp"

namespace lightproof::cli {
namespace {

DesignOptions design_settings(const Arguments& arguments) {
  DesignOptions options;
  std::tie(options.width, options.height) = parse_size(arguments.size, kLargestSide, "--size");
  if (!arguments.program.empty()) options.program = parse_program(arguments.program);
  if (arguments.blocks == 0 && !options.program) throw InputError("design needs --blocks or --program");
  options.blocks = arguments.blocks > 0 ? arguments.blocks : options.program->blocks();
  options.periods = arguments.periods;
  options.symmetric = arguments.symmetric;
  options.seed = arguments.seed;
  if (arguments.time_limit) options.last_round = kLargestNumber;
  if (arguments.round) options.first_round = options.last_round = *arguments.round;
  options.threads = arguments.threads;
  options.deadline = interruptible(arguments.time_limit);
  options.progress = [deadline = options.deadline](int round, int best) {
    show_progress(
        fmt::format("round {}, best {}, {}", round, counted(best, "period"), duration_text(deadline.elapsed())));
  };
  return options;
}

// Makes the same level again, with only the round that found it.
std::string command_for(const DesignOptions& options, const Design& design) {
  std::string command =
      fmt::format("lightproof design --size {}x{} --blocks {}", options.width, options.height, options.blocks);
  if (options.program) command += " --program " + program_text(*options.program);
  if (options.periods) command += fmt::format(" --periods {}", *options.periods);
  if (options.symmetric) command += " --symmetric";
  return fmt::format("{} --seed {} --round {}", command, options.seed, design.round);
}

}  // namespace

ExitCode design_command(const Arguments& arguments) {
  const DesignOptions options = design_settings(arguments);
  require_writable(arguments.out);
  std::optional<Design> design = design_level(options);
  if (!design) {
    if (arguments.json) print_json({{"blocks", nullptr}, {"program", nullptr}, {"periods", nullptr}});
    print_note(
        "No such level was found, and nothing was written. A longer --time-limit or another --seed may find one.");
    return kStopped;
  }
  Level& level = design->level;
  level.solution = program_text(design->program);
  level.par = options.blocks;
  const std::string summary = fmt::format(
      "{} is optimal with {} blocks and takes {}. Each of the {} takes at least {}.", *level.solution, options.blocks,
      counted(design->periods, "period"), counted(design->optimal_programs, "optimal program"), design->fewest_periods);
  const std::string command = command_for(options, *design);
  write_file(arguments.out, fmt::format("# {}\n# Made by: {} --out FILE\n{}", summary, command, level_text(level)));
  if (arguments.json) {
    print_json({{"blocks", options.blocks},
                {"program", *level.solution},
                {"periods", design->periods},
                {"fewest_periods", design->fewest_periods},
                {"count", design->optimal_programs},
                {"file", arguments.out},
                {"command", command}});
  } else {
    print_line(
        fmt::format("{}\n{}\nWrote {}.", draw_map(level, start_state(level)), summary, printable(arguments.out)));
  }
  const bool short_of_target = options.periods > design->periods;
  if (short_of_target)
    print_note(fmt::format("This is the best level found, but it is short of {} periods.", *options.periods));
  return short_of_target || interrupted() ? kStopped : kYes;
}

}  // namespace lightproof::cli

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/printing/map_drawing.hpp"
#include "cli/printing/progress.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "cli/signals.hpp"
#include "model/formats/settings.hpp"
#include "proofs/design/design_json.hpp"

namespace lightproof::cli {
namespace {

struct DesignCommand {
  std::string size;
  std::optional<int> blocks;
  std::string out;
  std::string program;
  std::optional<int> periods;
  bool symmetric = false;
  std::string required;
  std::uint64_t seed = 1;
  std::optional<int> round;
  EffortArguments effort;

  void declare(Options& options) {
    options.text("--size", "WxH", size, "Of the map").required();
    options.number("--blocks", 1, 20, blocks, "The optimum that the level must have");
    options.text("--out", "FILE", out, "The level file to write").required();
    options.text("--program", "PROGRAM", program, "Build the level around this loop");
    options.number("--periods", 1, kLargestNumber, periods,
                   "The program's exact periods; without one, enough to stop at");
    options.flag("--symmetric", symmetric, "Keep the map the same under a quarter turn");
    options.text("--requires", "LIST", required, "Keep only levels that need these: loop, procedure, two-procedures");
    options.number("--seed", 0, 1ULL << 59, seed, "Of the random search; default: 1");
    options.number("--round", 1, kLargestNumber, round, "Do only this round, to make a level again");
    effort.declare(options, "Search this long; default: 16 to 64 rounds, by the size");
  }

  DesignOptions request() const {
    DesignOptions options = {.periods = periods, .symmetric = symmetric, .seed = seed, .threads = effort.threads};
    std::tie(options.width, options.height) = parse_size(size, kLargestSide, "--size");
    options.required = read_requirements(required);
    if (!program.empty()) options.program = parse_program(program);
    if (!blocks && !options.program) throw InputError("design needs --blocks or --program");
    options.blocks = blocks ? *blocks : options.program->blocks();
    if (effort.time_limit) options.last_round = kLargestNumber;
    if (round) options.last_round = options.first_round = *round;
    options.deadline = interruptible(effort.time_limit);
    options.progress = [clock = options.deadline](int current, int best) {
      show_progress(
          fmt::format("round {}, best {}, {}", current, counted(best, "period"), duration_text(clock.elapsed())));
    };
    return options;
  }

  ExitCode run(bool json) const {
    outlive_the_reader();
    const DesignOptions options = request();
    const Output file = Outputs().reserve(out);
    const std::optional<Design> design = design_level(options);
    Json result = design_json(options, design);
    if (!design) {
      if (json) print_json(result);
      print_note(
          "No such level was found, and nothing was written. A longer --time-limit or another --seed may find one.");
      return kStopped;
    }
    print_old_file(file.write(design_file_text(options, *design)));
    result["file"] = out;
    if (json) print_json(result);
    if (!json) {
      print_line(fmt::format("{}\n{}\nWrote {}.", draw_map(design->level, start_state(design->level)),
                             design_summary(*design), printable(out)));
    }
    const bool short_of_target = periods > design->periods;
    if (short_of_target)
      print_note(fmt::format("This is the best level found, but it is short of {} periods.", *periods));
    return short_of_target || interrupted() ? kStopped : kYes;
  }
};

}  // namespace

void add_design(CommandLine& line) {
  line.add<DesignCommand>("design", "Make a level whose optimal programs need many periods");
}

}  // namespace lightproof::cli

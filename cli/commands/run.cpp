#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/printing/map_drawing.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "model/allowed.hpp"
#include "model/formats/course_text.hpp"
#include "model/formats/result_json.hpp"

namespace lightproof::cli {
namespace {

void print_stage(const Level& level, const Stage& stage) {
  if (stage.period == 0 && stage.blocks.empty()) return;
  const std::string title = stage.period > 0 ? fmt::format("Period {}", stage.period) : stage.last ? "Run" : "Lead-in";
  print_line(fmt::format("{}: {}, {} of {} lit\n{}\n", title, quote(letters_of(stage.blocks)), stage.end.lit.count(),
                         level.light_count(), draw_map(level, stage.end)));
}

void print_steps(const Level& level, const Program& program) {
  std::int64_t number = 0;
  simulate(level, program,
           [&](const Step& step, const State& state) { print_json(step_json(level, ++number, step, state)); });
}

struct RunCommand {
  std::string target;
  std::string typed;
  RuleArguments rules;
  bool trace = false;
  bool steps = false;

  void declare(Options& options) {
    options.text("TARGET", "TEXT", target, kTargetHelp).required();
    options
        .text("PROGRAM", "TEXT", typed,
              "MAIN/P1/P2 as in 1/J22L1/RJXF, repeats as in 4(3(JX)R), or a file that holds a program")
        .required();
    options.flag("--trace", trace, "Draw the map after each period");
    options.flag("--steps", steps, "Print a JSON record for each step, and then the result as with --json");
    rules.declare(options);
  }

  ExitCode run(bool json) const {
    ExitCode code = kYes;
    const std::vector<Level> levels = TargetArguments{{target}, rules}.read(code).levels;
    const Program program = load_program(typed);
    for (const Level& level : levels) require_allowed(program, level.rules.for_players());
    for (const Level& level : levels) {
      if (steps) print_steps(level, program);
      const Outcome outcome = json || steps ? play_as_json(level, program) : play_as_text(level, program);
      if (outcome != Outcome::wins) code = std::max(code, kNo);
    }
    return code;
  }

  Outcome play_as_json(const Level& level, const Program& program) const {
    Json stages;
    const auto collect = [&](const Stage& stage) { stages.push_back(stage_json(stage)); };
    const Playthrough played = trace ? trace_stages(level, program, collect) : simulate(level, program);
    Json result = run_json(level, program, played);
    if (trace) result["trace"] = std::move(stages);
    print_json(result);
    return played.outcome;
  }

  Outcome play_as_text(const Level& level, const Program& program) const {
    if (trace) print_line(fmt::format("{}\n\nStart\n{}\n", kMapLegend, draw_map(level, start_state(level))));
    const auto print = [&](const Stage& stage) { print_stage(level, stage); };
    const Playthrough played = trace ? trace_stages(level, program, print) : simulate(level, program);
    print_line(fmt::format("{}: {} ({}) {}.", level.name, program_text(program), counted(program.blocks(), "block"),
                           account_of(level, played)));
    return played.outcome;
  }
};

}  // namespace

void add_run(CommandLine& line) { line.add<RunCommand>("run", "Play one program"); }

}  // namespace lightproof::cli

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/json_lines.hpp"
#include "cli/map_drawing.hpp"
#include "cli/terminal.hpp"
#include "model/course_text.hpp"
#include "model/files.hpp"
#include "model/input_error.hpp"
#include "model/targets.hpp"
#include "model/text.hpp"

namespace lightproof::cli {
namespace {

// Text that is a program is taken as one, even if a file has that name.
Program read_program(const std::string& argument) {
  try {
    return parse_any_program(argument, "program");
  } catch (const InputError&) {
    std::error_code missing;
    if (!std::filesystem::exists(argument, missing)) throw;
  }
  const std::string text = read_text_file(argument);
  if (trim(text).empty()) throw InputError(argument, 1, "the file holds no program");
  if (text.find(':') != std::string::npos) return parse_any_program(text, argument);
  try {
    return parse_program(trim(text));
  } catch (const InputError& error) {
    throw InputError(argument, content_lines(text)[0].number, error.what());
  }
}

// Prints, or collects as JSON, the state at the end of the lead-in and of each period.
class Tracer {
 public:
  Tracer(const Level& level, bool json) : level_(level), json_(json), state_(start_state(level)) {
    if (!json) print_line(fmt::format("{}\n\nStart\n{}\n", kMapLegend, draw_map(level, state_)));
  }

  void note(const Step& step, const State& state) {
    if (step.period != period_) end_period(true);
    period_ = step.period;
    if (!is_call(step.block)) actions_ += step.block;
    state_ = state;
  }

  void end_period(bool loops) {
    const auto lit = std::ranges::count(state_.lit, true);
    if (json_) {
      periods.push_back({{"period", period_},
                         {"actions", actions_},
                         {"x", state_.pose.x},
                         {"y", state_.pose.y},
                         {"facing", kFacings.substr(state_.pose.facing, 1)},
                         {"lit", lit}});
    } else if (period_ > 0 || !actions_.empty()) {
      const std::string title = period_ > 0 ? fmt::format("Period {}", period_) : loops ? "Lead-in" : "Run";
      print_line(fmt::format("{}: {}, {} of {} lit\n{}\n", title, quote(actions_), lit, level_.light_count(),
                             draw_map(level_, state_)));
    }
    actions_.clear();
  }

  Json periods = Json::array();

 private:
  const Level& level_;
  bool json_;
  State state_;
  int period_ = 0;
  std::string actions_;
};

}  // namespace

ExitCode run_command(const Arguments& arguments) {
  const std::vector<Level> levels = load_target(arguments.target);
  const Program program = read_program(arguments.program);
  for (const Level& level : levels) require_allowed(program, level);
  ExitCode code = kYes;
  for (const Level& level : levels) {
    std::optional<Tracer> tracer;
    StepObserver observer;
    if (arguments.trace) observer = std::bind_front(&Tracer::note, &tracer.emplace(level, arguments.json));
    const Playthrough run = simulate(level, program, observer);
    if (tracer) tracer->end_period(run.periods > 0);
    if (run.outcome != Outcome::wins) code = kNo;
    if (arguments.json) {
      Json result = {{"name", level.name},
                     {"result", outcome_name(run.outcome)},
                     {"blocks", program.blocks()},
                     {"periods", run.periods},
                     {"program", program_text(program)}};
      if (tracer) result["trace"] = std::move(tracer->periods);
      print_json(result);
    } else {
      print_line(fmt::format("{}: {} ({}) {}.", level.name, program_text(program), counted(program.blocks(), "block"),
                             account_of(level, run)));
    }
  }
  return code;
}

}  // namespace lightproof::cli

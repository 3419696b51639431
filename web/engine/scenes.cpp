#include "web/engine/scenes.hpp"

#include <fmt/format.h>

#include "model/move_table.hpp"
#include "model/simulator.hpp"

namespace lightproof {
namespace {

// Column by column, and for most of them only where something happens, as a page may hold a million steps.
class StepRecorder {
 public:
  struct Full {};

  StepRecorder(const Level& level, const Program& program, size_t& steps_left)
      : level_(level), steps_left_(steps_left) {
    for (int routine = 1; routine < kRoutines; ++routine) {
      first_block_[routine] = first_block_[routine - 1] + static_cast<int>(program.routines[routine - 1].size());
    }
  }

  void operator()(const Step& step, const State& state) {
    if (steps_left_ == 0) throw Full();
    --steps_left_;
    const auto [x, y, facing] = state.pose;
    const Tile tile = level_.tile(x, y);
    const int number = static_cast<int>(blocks_.size());
    if (step.period > std::ssize(period_starts_)) period_starts_.push_back(number);
    if (step.blocked) blocked_.push_back(number);
    if (step.block == Block::press && (tile.light || tile.elevator)) {
      presses_.push_back({number, state.lit[level_.index(x, y)] ? 1 : 0, height_at(level_, state, x, y)});
    }
    blocks_.push_back(first_block_[step.routine] + step.position);
    poses_.push_back(MoveTable::number(level_, state.pose));
  }

  Json columns() const {
    return {{"blocks", blocks_},
            {"poses", poses_},
            {"presses", presses_},
            {"blocked", blocked_},
            {"periodStarts", period_starts_}};
  }

 private:
  const Level& level_;
  size_t& steps_left_;
  std::array<int, kRoutines> first_block_{};
  std::vector<int> blocks_;
  std::vector<int> poses_;
  std::vector<std::array<int, 3>> presses_;
  std::vector<int> blocked_;
  std::vector<int> period_starts_;
};

}  // namespace

Json scene_json(const Level& level) {
  std::vector<int> heights;
  std::string marks;
  for (const Tile& tile : level.tiles) {
    heights.push_back(tile.height);
    marks += tile.light ? '*' : tile.elevator ? '^' : ' ';
  }
  return {
      {"width", level.width}, {"heights", heights}, {"marks", marks}, {"start", MoveTable::number(level, level.start)}};
}

std::string rules_in_words(const Rules& rules) {
  constexpr std::array kActionNames = {"forward", "left", "right", "jump", "light"};
  std::vector<std::string> blocks;
  std::vector<std::string> slots = {fmt::format("{} in MAIN", rules.room(0))};
  for (const Block block : rules.offered()) {
    if (!is_call(block)) blocks.emplace_back(kActionNames[number_of(block)]);
    if (!is_call(block) || rules.room(callee(block)) == 0) continue;
    blocks.push_back(routine_name(callee(block)));
    slots.push_back(fmt::format("{} in {}", rules.room(callee(block)), blocks.back()));
  }
  if (rules.repeats()) blocks.push_back(fmt::format("repeat (up to {} times)", rules.largest_count));
  return fmt::format(
      "Blocks: {}. {} {}{}{}", fmt::join(blocks, ", "),
      rules.slots.empty() ? "Any number of them fit." : fmt::format("There is room for {}.", fmt::join(slots, ", ")),
      rules.sticky() ? "A light stays on." : "Lighting a light again puts it out.",
      rules.recursion ? "" : " No procedure may lead back to itself.",
      rules.jump_down == JumpDown::one ? " A jump goes down only one step." : "");
}

Json routines_json(const Program& program) {
  Json routines = Json::array();
  for (const Blocks& routine : program.routines) {
    Json& blocks = routines.emplace_back(Json::array());
    for (const Block block : routine) blocks.push_back(letters_of(Blocks{block}));
  }
  return routines;
}

Json played_json(const Level& level, const Program& program, size_t& steps_left) {
  const Playthrough run = simulate(level, program);
  StepRecorder recorder(level, program, steps_left);
  bool whole = true;
  try {
    simulate(level, program, std::ref(recorder));
  } catch (const StepRecorder::Full&) {
    whole = false;
  }
  return {{"text", program_text(program)},
          {"routines", routines_json(program)},
          {"size", program.blocks()},
          {"outcome", outcome_name(run.outcome)},
          {"periods", run.periods},
          {"account", account_of(level, run)},
          {"whole", whole},
          {"steps", recorder.columns()}};
}

Json bounds_json(const Verdict& verdict) {
  return {{"status", status_name(verdict.status())},
          {"lowerBound", verdict.lower_bound},
          {"program", verdict.program ? Json(program_text(*verdict.program)) : Json()},
          {"size", verdict.program ? Json(verdict.program->blocks()) : Json()},
          {"method", method_text(verdict)}};
}

}  // namespace lightproof

#include "model/formats/result_json.hpp"

#include <fmt/core.h>

#include "model/formats/level_text.hpp"

namespace lightproof {

Json rules_json(const Rules& rules) {
  return {{"lights", light_rule_name(rules.lights)},
          {"slots", rules.slots.empty() ? Json() : Json(rules.slots)},
          {"commands", letters_of(rules.offered())},
          {"max_procedures", rules.procedures()},
          {"recursion", rules.recursion},
          {"repeat", rules.repeats() ? Json(rules.largest_count) : Json()},
          {"jump_down", jump_down_name(rules.jump_down)}};
}

Json level_json(const Level& level) {
  return {{"name", level.name},
          {"width", level.width},
          {"height", level.height},
          {"lights", level.light_count()},
          {"rules", rules_json(level.rules)},
          {"level", level_text(level)}};
}

Json run_json(const Level& level, const Program& program, const Playthrough& run) {
  return {{"name", level.name},     {"result", outcome_name(run.outcome)}, {"blocks", program.blocks()},
          {"periods", run.periods}, {"program", program_text(program)},    {"rules", rules_json(level.rules)}};
}

Json stage_json(const Stage& stage) {
  const Pose pose = stage.end.pose;
  return {{"period", stage.period},
          {"actions", letters_of(stage.blocks)},
          {"x", pose.x},
          {"y", pose.y},
          {"facing", kFacings.substr(pose.facing, 1)},
          {"lit", stage.end.lit.count()}};
}

Json step_json(const Level& level, std::int64_t number, const Step& step, const State& state) {
  const auto [x, y, facing] = state.pose;
  Json calls = Json::array();
  for (const int routine : step.calls) calls.push_back(routine_name(routine));
  Json lights = Json::array();
  for (int tile = 0; tile < std::ssize(level.tiles); ++tile) {
    if (state.lit[tile]) lights.push_back({tile % level.width, tile / level.width});
  }
  return {{"name", level.name},
          {"step", number},
          {"block",
           is_repeat(step.block) ? fmt::format("{}()", count_of(step.block)) : std::string(1, letter_of(step.block))},
          {"routine", routine_name(step.routine)},
          {"position", step.position},
          {"calls", calls},
          {"rounds", std::vector(step.rounds.begin(), step.rounds.end())},
          {"period", step.period},
          {"x", x},
          {"y", y},
          {"facing", kFacings.substr(facing, 1)},
          {"height", height_at(level, state, x, y)},
          {"blocked", step.blocked},
          {"lit", state.lit.count()},
          {"lights", lights}};
}

Json verdict_json(const Level& level, const Verdict& verdict) {
  const std::optional<Program>& program = verdict.program;
  Json result = {{"name", level.name},
                 {"status", status_name(verdict.status())},
                 {"blocks", program ? Json(program->blocks()) : Json()},
                 {"lower_bound", verdict.unsolvable ? Json() : Json(verdict.lower_bound)},
                 {"program", program ? Json(program_text(*program)) : Json()},
                 {"periods", program ? Json(simulate(level, *program).periods) : Json()},
                 {"rules", rules_json(level.rules)},
                 {"method", method_name(verdict.method)}};
  if (verdict.obstacle != Obstacle::none) result["obstacle"] = obstacle_name(verdict.obstacle);
  if (verdict.stop != Stop::none) {
    result["stopped_by"] = stop_name(verdict.stop);
    result["next_size_seconds"] = nullptr;
  }
  if (!verdict.error.empty()) result["error"] = verdict.error;
  return result;
}

}  // namespace lightproof

#include "model/formats/result_json.hpp"

#include "model/formats/level_text.hpp"

namespace lightproof {

Json rules_json(const Rules& rules) {
  return {{"lights", light_rule_name(rules.lights)},
          {"slots", or_null(rules.slots)},
          {"commands", letters_of(rules.commands.list())},
          {"max_procedures", rules.procedures()}};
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

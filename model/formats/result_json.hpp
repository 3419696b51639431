// Levels, runs and verdicts as JSON, for any front end.
#pragma once

#include "base/json.hpp"
#include "model/simulator.hpp"
#include "model/trace.hpp"
#include "model/verdict.hpp"

namespace lightproof {

Json rules_json(const Rules& rules);
Json level_json(const Level& level);
Json run_json(const Level& level, const Program& program, const Playthrough& run);
Json stage_json(const Stage& stage);
Json step_json(const Level& level, std::int64_t number, const Step& step, const State& state);
Json verdict_json(const Level& level, const Verdict& verdict);

}  // namespace lightproof

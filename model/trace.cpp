#include "model/trace.hpp"

namespace lightproof {

Playthrough trace_stages(const Level& level, const Program& program, const std::function<void(const Stage&)>& visit) {
  Stage stage = {.end = start_state(level)};
  Playthrough run = simulate(level, program, [&](const Step& step, const State& state) {
    if (step.period != stage.period) {
      visit(stage);
      stage.period = step.period;
      stage.blocks.clear();
    }
    if (step.block <= Block::press) stage.blocks += step.block;
    stage.end = state;
  });
  stage.last = true;
  visit(stage);
  return run;
}

}  // namespace lightproof

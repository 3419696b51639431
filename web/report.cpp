#include "web/report.hpp"

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "model/simulator.hpp"

namespace lightproof {
namespace {

constexpr size_t kMostPrograms = 200;
constexpr size_t kMostSteps = 30'000;  // on one level, over all its programs

// Each step is [routine, position, period, x, y, facing, whether the tile there is lit].
Json trace_of(const Level& level, const Program& program, size_t& steps_left) {
  Json steps = Json::array();
  size_t count = 0;
  const Playthrough run = simulate(level, program, [&](const Step& step, const State& state) {
    const auto [x, y, facing] = state.pose;
    if (++count <= steps_left)
      steps.push_back({step.routine, step.position, step.period, x, y, facing, state.lit[level.index(x, y)] ? 1 : 0});
  });
  const bool fits = count <= steps_left;
  steps_left = fits ? steps_left - count : 0;
  return {{"text", program_text(program)}, {"periods", run.periods}, {"steps", fits ? steps : Json()}};
}

// Pairs of a statement and how it was proved.
Json proofs_of(const ReportedLevel& entry) {
  const Verdict& verdict = entry.solution.verdict;
  const auto at_least = [](const Verdict& one) {
    return one.unsolvable ? "No program wins" : "At least " + counted(one.lower_bound, "block");
  };
  const auto stopped = [](const Verdict& one) {
    return one.stop == Stop::none ? "" : fmt::format(" It stopped there ({}).", stop_name(one.stop));
  };
  Json proofs = Json::array();
  const auto add = [&](const std::string& statement, const std::string& method) {
    proofs.push_back(Json::array({statement, method}));
  };
  if (verdict.program)
    add("At most " + counted(verdict.program->blocks(), "block"), "The program shown wins in the simulator.");
  add(at_least(verdict), method_text(verdict) + stopped(verdict));
  if (const std::optional<Verdict>& by_z3 = entry.by_z3; by_z3 && by_z3->method == Method::z3) {
    add(at_least(*by_z3),
        method_text(*by_z3) + " It shares the search's lemmas, but none of its results." + stopped(*by_z3));
  }
  return proofs;
}

Json level_data(const ReportedLevel& entry) {
  const Level& level = entry.level;
  const Solution& solution = entry.solution;
  Json data = {{"name", level.name},
               {"rules", scope_text(level.rules)},
               {"width", level.width},
               {"start", {level.start.x, level.start.y, level.start.facing}},
               {"status", status_name(solution.verdict.status())},
               {"bounds", bounds_text(solution.verdict)},
               {"proofs", proofs_of(entry)},
               {"count", solution.all ? Json(solution.all->size()) : Json()},
               {"programs", Json::array()}};
  for (const Tile& tile : level.tiles) data["tiles"].push_back({tile.height, tile.light ? 1 : 0});
  size_t steps_left = kMostSteps;
  if (solution.verdict.program) data["programs"].push_back(trace_of(level, *solution.verdict.program, steps_left));
  for (size_t i = 0; solution.all && i < solution.all->size() && data["programs"].size() < kMostPrograms; ++i) {
    if ((*solution.all)[i] != solution.verdict.program)
      data["programs"].push_back(trace_of(level, (*solution.all)[i], steps_left));
  }
  return data;
}

}  // namespace

ReportedLevel examine_for_report(const Level& level, CertifyOptions options) {
  options.smt_budget /= 10;
  ReportedLevel entry = {level, solve(level, options.search)};
  Verdict& verdict = entry.solution.verdict;
  if (verdict.status() == Status::optimal) entry.solution.all = optimal_programs(level, verdict, options.search);
  entry.by_z3 = cross_check(level, verdict, options);
  return entry;
}

std::string report_page(const Report& report) {
  Json all = {{"levels", Json::array()}, {"leftOut", report.left_out}};
  for (const ReportedLevel& entry : report.levels) all["levels"].push_back(level_data(entry));
  // Without a '<', no name can end the script element that holds it.
  std::string data;
  for (const char c : json_text(all)) c == '<' ? data.append("\\u003c") : data.append(1, c);
  std::string page = kPageTemplate;
  return page.replace(page.find(">DATA<") + 1, 4, data);
}

}  // namespace lightproof

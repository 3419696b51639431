#include "web/report.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "web/engine/scenes.hpp"

namespace lightproof {
namespace {

constexpr size_t kMostPrograms = 200;
constexpr size_t kMostStepsInAll = 3'000'000;  // about 25 MB
constexpr size_t kMostStepsOfALevel = 300'000;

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
    const char* const shared = smt::is_direct(entry.level, {})
                                   ? " It shares none of the search's lemmas or results."
                                   : " It shares the search's lemmas, but none of its results.";
    add(at_least(*by_z3), method_text(*by_z3) + shared + stopped(*by_z3));
  }
  return proofs;
}

// The best one, and as many others as there is room to play to their end.
Json programs_of(const ReportedLevel& entry, size_t steps_left) {
  const auto& [level, solution, by_z3] = entry;
  Json programs = Json::array();
  if (solution.verdict.program) programs.push_back(played_json(level, *solution.verdict.program, steps_left));
  for (size_t i = 0; solution.all && i < solution.all->size() && programs.size() < kMostPrograms && steps_left > 0;
       ++i) {
    if ((*solution.all)[i] == solution.verdict.program) continue;
    if (Json played = played_json(level, (*solution.all)[i], steps_left); played["whole"])
      programs.push_back(std::move(played));
  }
  return programs;
}

}  // namespace

ReportedLevel examine_for_report(const Level& level, CertifyOptions options) {
  options.smt_budget = options.smt_budget.value_or(smt::default_budget(level)) / 10;
  ReportedLevel entry = {level, solve(level, options.search)};
  Verdict& verdict = entry.solution.verdict;
  if (verdict.status() == Status::optimal) {
    SolveOptions listing = options.search;
    listing.deadline = listing.deadline.part(0.5);  // the rest is kept for Z3
    entry.solution.all = optimal_programs(level, verdict, listing);
  }
  entry.by_z3 = cross_check(level, verdict, options);
  return entry;
}

std::string report_page(const Report& report) {
  Json all = {{"levels", Json::array()}, {"leftOut", report.left_out}};
  for (const ReportedLevel& entry : report.levels) {
    const Solution& solution = entry.solution;
    all["levels"].push_back(
        {{"name", entry.level.name},
         {"rules", rules_in_words(entry.level.rules)},
         {"map", scene_json(entry.level)},
         {"bounds", bounds_json(solution.verdict)},
         {"proofs", proofs_of(entry)},
         {"count", solution.all ? Json(solution.all->size()) : Json()},
         {"programs", programs_of(entry, std::min(kMostStepsOfALevel, kMostStepsInAll / report.levels.size()))}});
  }
  // Without a '<', no name can end the script element that holds it.
  std::string data;
  for (const char c : json_text(all)) c == '<' ? data.append("\\u003c") : data.append(1, c);
  std::string page = kPageTemplate;
  return page.replace(page.find(">DATA<") + 1, 4, data);
}

}  // namespace lightproof

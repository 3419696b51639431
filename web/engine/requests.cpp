#include "web/engine/requests.hpp"

#include <map>

#include "certificates/certificate.hpp"
#include "model/allowed.hpp"
#include "model/formats/course_text.hpp"
#include "model/formats/level_json.hpp"
#include "model/formats/level_text.hpp"
#include "model/packs.hpp"
#include "proofs/lower_bound/evidence.hpp"
#include "teaching/audit.hpp"
#include "teaching/mark_sheets.hpp"
#include "teaching/medals.hpp"
#include "web/engine/drafts.hpp"
#include "web/engine/scenes.hpp"

namespace lightproof {
namespace {

Level level_in(const Json& request) { return level_of_draft(request.at("level")); }

Json choices(const Json& /*request*/, const Progress& /*progress*/) {
  std::vector<std::string_view> packs;
  for (const PackFile& file : pack_files()) {
    if (packs.empty() || packs.back() != file.pack) packs.push_back(file.pack);
  }
  return {
      {"packs", packs}, {"games", game_names()}, {"requirements", kRequirementNames}, {"largestSide", kLargestSide}};
}

Json open(const Json& request, const Progress& /*progress*/) {
  const std::string target = request.at("target");
  const Targets read = read_targets({target});
  Json levels = Json::array();
  for (const Level& level : read.levels) levels.push_back(draft_json(level, target));
  return {{"levels", levels}, {"faults", read.sources.faults}};
}

Json use_game(const Json& request, const Progress& /*progress*/) {
  const Changes changes(request.at("game"), {});
  Json levels = Json::array();
  for (Json draft : request.at("levels")) {
    // The games have none of these, and an earlier choice of game must not stand in the way.
    for (const char* key : {"slots", "commands", "procedures", "repeat"}) draft.at("settings").erase(key);
    Level level = level_of_draft(draft);
    changes.apply(level);
    levels.push_back(draft_json(level, draft.at("source")));
  }
  return levels;
}

Json describe(const Json& request, const Progress& /*progress*/) {
  const Level level = level_in(request);
  Json rooms = Json::array();
  for (int routine = 0; routine < kRoutines; ++routine) {
    rooms.push_back(level.rules.room(routine) < kLargestNumber ? Json(level.rules.room(routine)) : Json());
  }
  Blocks blocks = level.rules.offered();
  std::erase_if(blocks, [&](Block block) { return is_call(block) && level.rules.room(callee(block)) == 0; });
  return {{"text", level_text(level)},
          {"fileName", file_names({level}, "")[0]},
          {"blocks", letters_of(blocks)},
          {"rooms", rooms},
          {"largestCount", level.rules.largest_count},
          {"rules", rules_in_words(level.rules)}};
}

Json play(const Json& request, const Progress& /*progress*/) {
  size_t most_steps = 100'000;
  const Level level = level_in(request);
  const Program program = parse_any_program(request.at("program").get<std::string>(), "program");
  try {
    require_allowed(program, level.rules.for_players());
    return {{"routines", routines_json(program)}, {"played", played_json(level, program, most_steps)}};
  } catch (const InputError& error) {
    return {{"routines", routines_json(program)}, {"refusal", error.what()}};
  }
}

Json proof_json(const Solution& solution) {
  Json result = bounds_json(solution.verdict);
  result["relaxation"] = solution.relaxation;
  return result;
}

Json examine(const Json& request, const Progress& progress) {
  const Level level = level_in(request);
  SolveOptions options = {.deadline = Deadline(request.at("seconds").get<double>())};
  options.improved = [&](const Solution& so_far) { progress(proof_json(so_far)); };
  const Audit found = audit(level, options);
  const auto causes = [](const std::vector<Finding>& findings) {
    std::vector<std::string> texts(findings.size());
    std::ranges::transform(findings, texts.begin(), &Finding::cause);
    return texts;
  };
  Json result = proof_json(found.solution);
  result["audit"] = {{"faults", causes(found.faults)},
                     {"remarks", causes(found.remarks)},
                     {"confirmed", found.confirmed},
                     {"undecided", found.undecided},
                     {"needsGame", needs_game(level)}};
  return result;
}

// The search is not run again: a checker trusts nothing in a certificate.
Json certificate(const Json& request, const Progress& /*progress*/) {
  const Level level = level_in(request);
  const Json& proof = request.at("proof");
  Verdict verdict = {.lower_bound = proof.at("lowerBound"), .unsolvable = proof.at("status") == "unsolvable"};
  if (proof.at("status") == "optimal") verdict.offer(level, parse_program(proof.at("program").get<std::string>()));
  return certificate_text(level, verdict,
                          evidence_for(SearchSpace(level, Ties::drop), verdict, proof.at("relaxation")));
}

Json game_maps(const Json& request, const Progress& /*progress*/) {
  std::vector<Level> levels;
  for (const Json& draft : request.at("levels")) {
    Level& level = levels.emplace_back(level_of_draft(draft));
    level.medals = medals_for(level);
  }
  return json_maps_text(levels);
}

Json grade(const Json& request, const Progress& progress) {
  LevelIndex index;
  std::map<size_t, size_t> drafts;  // by level
  for (size_t draft = 0; draft < request.at("levels").size(); ++draft) {
    const Json& one = request.at("levels")[draft];
    Sources unfinished;
    unfinished.attempt([&] { drafts.emplace(index.add(level_of_draft(one), one.at("source")), draft); });
  }
  const Submissions submissions = load_submissions(request.at("sheet"), index);
  const Grades grades(index, submissions, [&](const Level& level) {
    progress(level.name);
    return SolveOptions{.deadline = Deadline(kSecondsToGrade)};
  });
  Json marks = Json::array();
  grades.for_each_mark([&](const Submission& row, const Mark& mark) {
    marks.push_back({{"level", mark.level ? Json(drafts.at(*mark.level)) : Json()},
                     {"place", row.place},
                     {"program", row.typed},
                     {"result", mark.outcome ? outcome_name(*mark.outcome) : "error"},
                     {"size", row.program ? Json(row.program->blocks()) : Json()},
                     {"spare", or_null(mark.spare)},
                     {"reason", mark.reason},
                     {"others", row.others}});
  });
  Json levels = Json::array();
  for (const auto& [level, summary] : grades.levels()) {
    levels.push_back({{"level", drafts.at(level)},
                      {"bounds", bounds_json(summary.verdict)},
                      {"programs", summary.programs},
                      {"winners", summary.winners()},
                      {"optimal", summary.optimal()},
                      {"shortest", or_null(summary.shortest())},
                      {"median", or_null(summary.median())}});
  }
  const auto csv = [&](const Sheet& sheet) {
    std::string text;
    write_csv([&](std::string_view part) { text += part; }, sheet, submissions.separator);
    return text;
  };
  return {{"columns", submissions.other_columns},
          {"marks", marks},
          {"levels", levels},
          {"marksCsv", csv(marks_sheet(grades, Reader::spreadsheet))},
          {"summaryCsv", csv(summary_sheet(grades, Reader::spreadsheet))}};
}

}  // namespace

Json answer(const Json& request, const Progress& progress) try {
  static const std::map<std::string, Json (*)(const Json&, const Progress&)> kinds = {
      {"choices", choices},         {"open", open},          {"useGame", use_game},
      {"describe", describe},       {"play", play},          {"examine", examine},
      {"certificate", certificate}, {"gameMaps", game_maps}, {"grade", grade}};
  return {{"value", kinds.at(request.at("kind"))(request, progress)}};
} catch (const std::bad_alloc&) {
  return {{"error", "out of memory"}};
} catch (const std::exception& error) {
  return {{"error", error.what()}};
}

}  // namespace lightproof

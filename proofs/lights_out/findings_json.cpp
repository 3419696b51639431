#include "proofs/lights_out/findings_json.hpp"

namespace lightproof::lights_out {
namespace {

Json patterns_json(const LightsBoard& board, const std::vector<Bits>& patterns) {
  Json list = Json::array();
  for (const Bits& pattern : patterns) list.push_back(board.rows_of(pattern));
  return list;
}

Json explanation_json(const Explanation& steps) {
  Json result = {{"clicks", steps.clicks}, {"free", steps.free}, {"solved", steps.solved}};
  for (const auto& [cell, sum, lit] : steps.equations) {
    result["equations"].push_back({{"cell", cell}, {"sum", sum}, {"equals", lit ? 1 : 0}});
  }
  return result;
}

}  // namespace

Json findings_json(const NamedBoard& named, const Findings& found) {
  const LightsBoard& board = named.board;
  const Answer& answer = found.answer;
  const bool solved = answer.seeds.solution.has_value();
  Json result = {{"name", named.name},
                 {"status", solved ? "solved" : "unsolvable"},
                 {"width", board.width},
                 {"height", board.height},
                 {"rules", board.kind()},
                 {"nullity", answer.seeds.nullity},
                 {"solutions", solved ? power_of_two(answer.seeds.nullity) : "0"},
                 {"clicks", solved ? Json(answer.clicks) : Json()},
                 {"minimal", solved ? Json(answer.minimal) : Json()},
                 {"lower_bound", answer.minimal ? Json(answer.clicks) : or_null(answer.at_least)},
                 {"method", method_name(answer)},
                 {"confirmed_by", answer.confirmed_by}};
  if (board.cells() <= kMostShownCells) result["pattern"] = found.clicks ? Json(board.rows_of(*found.clicks)) : Json();
  if (found.witness) result["witness"] = board.rows_of(*found.witness);
  if (found.quiet) result["quiet_patterns"] = patterns_json(board, *found.quiet);
  if (found.all) result["patterns"] = patterns_json(board, *found.all);
  if (found.explanation) result["explanation"] = explanation_json(*found.explanation);
  return result;
}

}  // namespace lightproof::lights_out

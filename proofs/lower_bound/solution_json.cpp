#include "proofs/lower_bound/solution_json.hpp"

#include "model/formats/result_json.hpp"

namespace lightproof {

Json solution_json(const Level& level, const Solution& solution) {
  Json result = verdict_json(level, solution.verdict);
  if (solution.next_size_seconds) result["next_size_seconds"] = *solution.next_size_seconds;
  if (solution.all) {
    result["count"] = solution.all->size();
    Json& programs = result["programs"] = Json::array();
    for (const Program& one : *solution.all) {
      programs.push_back(
          {{"program", program_text(one)}, {"periods", simulate(level, one).periods}, {"blocks", one.blocks()}});
    }
  }
  result["frames"] = solution.frames;
  result["skeletons"] = solution.skeletons;
  result["runs"] = solution.runs;
  return result;
}

}  // namespace lightproof

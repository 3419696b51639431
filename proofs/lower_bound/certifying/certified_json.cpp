#include "proofs/lower_bound/certifying/certified_json.hpp"

#include "proofs/lower_bound/solution_json.hpp"

namespace lightproof {

Json certified_json(const Level& level, const Certified& certified, const std::filesystem::path& file) {
  const std::optional<Verdict>& by_z3 = certified.by_z3;
  Json result = solution_json(level, certified.solution);
  result["certificate"] = certified.solution.verdict.stop == Stop::shard ? Json() : Json(file.string());
  if (!certified.backup.empty()) result["backup"] = certified.backup.string();
  result["smt_lower_bound"] = by_z3 && !by_z3->unsolvable ? Json(by_z3->lower_bound) : Json();
  result["smt_status"] = by_z3 ? Json(status_name(by_z3->status())) : Json();
  result["smt_method"] = by_z3 ? Json(method_name(by_z3->method)) : Json();
  if (by_z3) result["smt_encoding"] = smt::encoding_name(certified.z3_direct);
  if (by_z3 && by_z3->stop != Stop::none) result["smt_stopped_by"] = stop_name(by_z3->stop);
  if (by_z3 && !by_z3->error.empty()) result["smt_error"] = by_z3->error;
  return result;
}

}  // namespace lightproof

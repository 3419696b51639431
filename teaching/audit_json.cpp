#include "teaching/audit_json.hpp"

#include "proofs/lower_bound/solution_json.hpp"

namespace lightproof {

Json audit_json(const Level& level, const Audit& result) {
  Json record = solution_json(level, result.solution);
  record.update({{"audit", audit_status_name(result.status())},
                 {"faults", Json::array()},
                 {"undecided", result.undecided},
                 {"solution", level.solution ? Json(program_text(*level.solution)) : Json()},
                 {"par", or_null(level.par)}});
  for (const auto& [kind, cause] : result.faults) record["faults"].push_back({{"kind", kind}, {"cause", cause}});
  return record;
}

}  // namespace lightproof

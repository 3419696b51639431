#include "teaching/audit_json.hpp"

#include "proofs/lower_bound/solution_json.hpp"

namespace lightproof {

namespace {

Json findings_json(const std::vector<Finding>& findings) {
  Json list = Json::array();
  for (const auto& [kind, cause, program] : findings) {
    list.push_back({{"kind", kind}, {"cause", cause}, {"program", program ? Json(program_text(*program)) : Json()}});
  }
  return list;
}

}  // namespace

Json audit_json(const Level& level, const Audit& result) {
  Json record = solution_json(level, result.solution);
  record.update({{"audit", audit_status_name(result.status())},
                 {"faults", findings_json(result.faults)},
                 {"remarks", findings_json(result.remarks)},
                 {"confirmed", result.confirmed},
                 {"undecided", result.undecided},
                 {"solution", level.solution ? Json(program_text(*level.solution)) : Json()},
                 {"par", or_null(level.par)}});
  return record;
}

}  // namespace lightproof

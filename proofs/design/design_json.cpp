#include "proofs/design/design_json.hpp"

#include "model/formats/result_json.hpp"

namespace lightproof {

Json design_json(const DesignOptions& options, const std::optional<Design>& design) {
  if (!design) return {{"blocks", nullptr}, {"program", nullptr}, {"periods", nullptr}};
  return {{"blocks", options.blocks},
          {"program", program_text(design->program)},
          {"periods", design->periods},
          {"fewest_periods", design->fewest_periods},
          {"count", design->optimal_programs},
          {"rules", rules_json(design->level.rules)},
          {"method", method_name(Method::search)},
          {"command", design_command_text(options, *design)}};
}

}  // namespace lightproof

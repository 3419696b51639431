#include "proofs/periods/theorem_json.hpp"

#include "model/formats/level_text.hpp"

namespace lightproof {
namespace {

Json witness_json(const std::optional<Witness>& witness) {
  if (!witness) return {};
  return {{"level", level_text(witness->level)},
          {"program", program_text(witness->program)},
          {"periods", witness->periods}};
}

}  // namespace

Json theorem_json(const TheoremResult& result) {
  Json object = {{"name", result.name},
                 {"claim", result.claim},
                 {"holds", result.holds},
                 {"scope", result.scope},
                 {"method", result.method},
                 {"proved_for_all", result.proved_for_all},
                 {"counterexample", witness_json(result.counterexample)}};
  if (result.latest_win)
    object.update(
        {{"latest_win", *result.latest_win}, {"sharp", result.sharp}, {"witness", witness_json(result.witness)}});
  if (result.example) object["example"] = witness_json(result.example);
  return object;
}

}  // namespace lightproof

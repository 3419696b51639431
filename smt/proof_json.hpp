#pragma once

#include "model/formats/result_json.hpp"
#include "smt/prove.hpp"

namespace lightproof::smt {

inline Json proof_json(const Level& level, const Proof& proof) {
  Json result = verdict_json(level, proof.verdict);
  result["effort"] = proof.effort;
  result["encoding"] = encoding_name(proof.direct);
  return result;
}

}  // namespace lightproof::smt

#pragma once

#include "proofs/lower_bound/evidence.hpp"
#include "proofs/lower_bound/solve.hpp"

namespace lightproof::tests {

// What the prover would write for this verdict, true or not.
inline std::string certificate_for(const Level& level, const Verdict& verdict) {
  return certificate_text(level, verdict, evidence_for(level, verdict));
}

inline std::string true_certificate(const Level& level) { return certificate_for(level, solve(level).verdict); }

}  // namespace lightproof::tests

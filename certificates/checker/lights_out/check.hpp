// If these checks pass, a Lights Out claim is true.
#pragma once

#include "../settings.hpp"
#include "claim.hpp"
#include "fewest.hpp"

namespace checker::lights_out {

inline void seed_solves(const Claim& claim, const Bits& seed) {
  const Bits none = zeros(claim.board.width);
  long clicks = 0;
  const Bits left = claim.board.chase(seed, true, [&](size_t, const Bits& row) { clicks += distance(row, none); });
  require(left == zeros(claim.board.seed_size()), "the pattern leaves lights on");
  require(clicks == claim.clicks, "the pattern has " + std::to_string(clicks) + " clicks");
}

// Throws unless the evidence proves the claim.
inline void check(const Claim& claim, Reader& evidence, const Settings& settings) {
  using enum Claim::Kind;
  const Bits seed = read_bits(evidence.match("seed _")[0], claim.board.seed_size());
  claim.kind == unsolvable ? witness_is_odd(claim.board, seed) : seed_solves(claim, seed);
  if (claim.kind == fewest || claim.kind == between)
    no_solution_is_lighter(evidence, claim.board, seed, claim.at_least, settings.threads);
  evidence.finish();
}

}  // namespace checker::lights_out

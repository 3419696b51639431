// Z3 solves a level without the search's help, and the two verdicts must agree.
#pragma once

#include <optional>

#include "proofs/lower_bound/solve.hpp"
#include "smt/prove.hpp"

namespace lightproof {

enum class CrossCheck { off, budget, full };

struct CertifyOptions {
  SolveOptions search;  // its limits hold for Z3 too
  CrossCheck cross_check = CrossCheck::budget;
  std::optional<std::uint64_t> smt_budget;  // if not smt::default_budget
  std::uint64_t smt_megabytes = smt::kDefaultMegabytes;
  std::function<void(int size, double fraction)> smt_progress;
  std::function<void(int size)> smt_ruled_out;
  bool smt_direct = false;
};

smt::ProveOptions z3_options(const Level& level, const CertifyOptions& options);

// Z3's verdict, reconciled with the search's; nothing if it is switched off, or has nothing to bound.
std::optional<Verdict> cross_check(const Level& level, Verdict& searched, const CertifyOptions& options);

// Throws Disagreement unless both can be true. The search's verdict gains Z3's program, if that is shorter.
void reconcile(const Level& level, Verdict& searched, Verdict by_z3);

}  // namespace lightproof

// Solves a level, writes its certificate, and has Z3 prove the same on its own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "proofs/lower_bound/solve.hpp"
#include "smt/prove.hpp"

namespace lightproof {

enum class CrossCheck { off, budget, full };

struct CertifyOptions {
  SolveOptions search;  // its limits hold for Z3 too
  CrossCheck cross_check = CrossCheck::budget;
  std::uint64_t smt_budget = smt::kDefaultBudget;
  std::uint64_t smt_megabytes = smt::kDefaultMegabytes;
  std::function<void(int size, double fraction)> smt_progress;
};

struct Certified {
  Solution solution;
  std::optional<Verdict> by_z3;
  bool written = false;  // false for an unfinished shard, and if the file already claims more about this level
};

// Keeps finished cases beside `file`. Throws Disagreement if the engines contradict each
// other, and then leaves no certificate.
Certified certify(const Level& level, const std::filesystem::path& file, const CertifyOptions& options = {});

void discard_saved_work(const std::filesystem::path& file);

// Has Z3 solve the level without the search's help, unless that is switched off, and reconciles the two verdicts.
std::optional<Verdict> cross_check(const Level& level, Verdict& searched, const CertifyOptions& options);

// Throws Disagreement unless both can be true. The search's verdict gains Z3's program, if that is shorter.
void reconcile(const Level& level, Verdict& searched, Verdict by_z3);

}  // namespace lightproof

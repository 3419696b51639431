// The optimum of a level by Z3 alone. Takes nothing from the explicit search.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "model/verdict.hpp"
#include "smt/z3_solver.hpp"

namespace lightproof::smt {

inline constexpr std::uint64_t kDefaultBudget = 450'000'000;
inline constexpr std::uint64_t kDefaultMegabytes = 3000;

struct ProveOptions {
  int max_blocks = kLargestNumber;
  Deadline deadline;
  int threads = 0;                   // 0 for all cores
  std::uint64_t budget = kNoBudget;  // in Z3's resource units; it also bounds the memory
  std::uint64_t most_megabytes = kDefaultMegabytes;
  std::optional<Program> known;  // must win; only smaller sizes are then searched
  std::function<void(int size, double fraction)> progress;
  std::function<void(int size)> ruled_out;  // no program of this size or less wins
  bool direct = false;                      // uses the encoding without lemmas, even where the other serves
};

// Less where only the direct encoding serves: there ten times the work rules out one more block at most.
// Less too with more than two procedures, which trades a block of the cross-check for time.
std::uint64_t default_budget(const Level& level);

// It is the only one for repeats and elevators.
bool is_direct(const Level& level, const ProveOptions& options);
inline std::string_view encoding_name(bool direct) { return direct ? "direct" : "cores"; }

struct Proof {
  Verdict verdict;
  std::uint64_t effort = 0;
  bool direct = false;
};

Proof prove(const Level& level, const ProveOptions& options = {});

}  // namespace lightproof::smt

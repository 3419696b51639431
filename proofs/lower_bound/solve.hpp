// The optimum of a level by explicit search: each size in turn, until one has a winner.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/cases.hpp"
#include "model/verdict.hpp"
#include "proofs/lower_bound/finished_cases.hpp"

namespace lightproof {

struct Solution;

struct SolveOptions {
  int max_blocks = kLargestNumber;
  Deadline deadline;
  int threads = 0;               // 0 for all cores
  std::string vector_path;       // empty for the widest
  std::optional<Program> known;  // must win; only smaller sizes are then searched
  bool list_all = false;
  int within = 0;      // with `list_all`, also those with up to so many blocks more that carry out every block
  int enough = 0;      // a winner of this size ends the search, as `max_blocks` would
  bool plain = false;  // plays every program, and prunes nothing
  FinishedCases* journal = nullptr;
  Shard shard;
  std::function<void(int size, double fraction)> progress;
  std::function<void(int size)> ruled_out;        // no program of this size or less wins
  std::function<void(const Solution&)> improved;  // a bound has moved
};

struct Solution {
  Verdict verdict;
  std::optional<std::vector<Program>> all;   // shortest first and then sorted, if asked for and not cut short
  std::uint64_t frames = 0;                  // pairs of procedure skeletons tried; the same at any thread count
  std::uint64_t skeletons = 0;               // whole skeletons that were given Xs; likewise
  std::uint64_t runs = 0;                    // what the engines without skeletons tried; likewise
  Relaxation relaxation = Relaxation::none;  // with repeats, the one that settled the lower bound
  std::optional<double> next_size_seconds;   // an estimate for ruling out `lower_bound` blocks
};

// Throws InputError for a bad `known` program or vector path.
Solution solve(const Level& level, const SolveOptions& options = {});

// For a caller that needs the space again afterwards. It lists all programs if the space keeps ties.
struct SearchSpace;
Solution solve(const SearchSpace& space, const SolveOptions& options);

// What `list_all` would add to an optimal verdict, without the sizes below. Nothing if a limit cuts it short.
std::optional<std::vector<Program>> optimal_programs(const Level& level, const Verdict& optimal,
                                                     const SolveOptions& options);

// The first of each set of programs that differ only in the names of their procedures.
std::vector<Program> merged_by_names(const std::vector<Program>& programs);

}  // namespace lightproof

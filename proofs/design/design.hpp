// Searches for a level whose optimal programs need many periods, and proves its optimum.
//
// The search is a numbered series of rounds, each seeded on its own and counted in steps. So the same seed and number
// of rounds give the same level on any machine, and a time limit only decides how many rounds are done.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "model/verdict.hpp"

namespace lightproof {

inline constexpr int kFewestBlocksWithHelper = 9;

struct DesignOptions {
  int width = 8;
  int height = 8;
  int blocks = 9;
  std::optional<Program> program;  // must be optimal on the level
  std::optional<int> periods;      // with a program, exactly its periods; otherwise enough to stop at
  bool symmetric = false;          // heights and lights, under a quarter turn
  std::uint64_t seed = 1;
  int first_round = 1;
  std::optional<int> last_round;  // by default, from 16 to 64, by the tiles and the blocks
  int threads = 0;
  Deadline deadline;
  std::function<void(int round, int best_periods)> progress;
  std::vector<Requirement> required;  // of every optimal program
};

struct Design {
  Level level;      // with its solution and par
  Program program;  // the one asked for, or else the optimal program with the fewest periods
  int periods = 0;
  int fewest_periods = 0;  // among all optimal programs
  size_t optimal_programs = 0;
  int round = 0;
};

// The best level found, if any. Throws InputError for a request that cannot be met in principle.
std::optional<Design> design_level(const DesignOptions& options);

// What was proved about it, in two sentences.
std::string design_summary(const Design& design);

// The command that makes the same level again, with only the round that found it.
std::string design_command_text(const DesignOptions& options, const Design& design);

// A level file that opens with both.
std::string design_file_text(const DesignOptions& options, const Design& design);

}  // namespace lightproof

// Levels under the other games' rules.
#pragma once

#include <random>
#include <string>

#include "tests/support/samples.hpp"

namespace lightproof::tests {

struct RuleCase {
  Level level;
  int blocks = 0;  // the optimum, or in many-procedures.jsonl no less than it
  Program program;
};

// From a file in tests/data.
std::vector<RuleCase> rule_cases(const std::string& file, int stride = kStride);

enum class Kind { procedures, no_recursion, elevators, repeats, repeats_and_elevators };
inline constexpr std::array kKinds = {Kind::procedures, Kind::no_recursion, Kind::elevators, Kind::repeats,
                                      Kind::repeats_and_elevators};
std::string kind_name(Kind kind);
inline void PrintTo(Kind kind, std::ostream* out) { *out << kind_name(kind); }  // NOLINT: GoogleTest's name

// A random program of this size with the kind's blocks, and a level that it wins. The other rules are drawn at random.
Won random_won_level(std::mt19937& random, Kind kind, int blocks, int side, int largest_count = 4);

// The same for a program of one's own, on a map without elevators.
Level level_won_by(std::mt19937& random, const Program& program, const Rules& rules, int side);

}  // namespace lightproof::tests

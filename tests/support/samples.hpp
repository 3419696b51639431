// Levels to test with, and a search with no pruning to compare against.
#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "model/level.hpp"
#include "model/program.hpp"

namespace lightproof::tests {

// The sanitizers slow everything several times over, so there the long loops take every fifth case.
inline constexpr int kStride = SANITIZED ? 5 : 1;

struct Planted {
  Level level;
  int blocks = 0;
  size_t count = 0;
  std::vector<std::string> programs;
  std::vector<std::string> kinds;
};
std::vector<Planted> planted_levels(int stride = kStride);

Level example(const std::string& name);

int between(std::mt19937& random, int least, int most);

// With no light, and either light rule.
Level random_map(std::mt19937& random, int width, int height);

// Tiny, with random slots, commands and light rule. It may be unsolvable.
Level random_small_level(std::mt19937& random);

// A random program of any shape, and a level whose lights are those that it has on at some instant.
struct Won {
  Level level;
  Program program;
};
Won random_won_level(std::mt19937& random, int blocks, int side);

// Tries every string of offered blocks in every split that fits the slots, and keeps those that the simulator wins.
std::vector<Program> all_winners(const Level& level, int blocks);

// The cores of all optimal programs, by the search, given the optimum.
std::vector<Program> winning_cores(const Level& level, int blocks);

// The first size with a winner, as far as `most_programs` go.
struct Reference {
  int searched = 0;
  std::vector<Program> optimal;
};
Reference search_without_pruning(const Level& level, double most_programs);

}  // namespace lightproof::tests

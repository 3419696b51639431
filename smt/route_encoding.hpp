// Where the robot is after each step. The tile and the facing are separate one-hot variables.
#pragma once

#include <array>
#include <vector>

#include "smt/program_encoding.hpp"

namespace lightproof::smt {

using Facing = Quarters;
using Place = std::vector<Literal>;  // by tile; kFalse where the robot cannot be yet

// The facings do not depend on the map, so a loop's are made for four periods and then used again.
struct Headings {
  std::vector<std::array<Facing, kMoves>> goes;  // by step, move and facing: it tries that move in that direction
  Facing last{};
};

Headings follow_turns(Cnf& cnf, const Facing& first, const Unfolded& routine);

// Both append the place after each step to `places`. The true tile forces the next one.
//
// In MAIN it also rules out all others, and a redundant clause says that the robot came from a tile nearby. That lets
// the solver reason about distance, which only slows it down in a loop.
void follow_main(Cnf& cnf, const Board& board, const Headings& headings, std::vector<Place>& places);
void follow_period(Cnf& cnf, const Board& board, const Headings& headings, std::vector<Place>& places);

// The true tile rules out these. In a loop that is needed only of lights, as a model gains nothing on another tile.
void rule_out_tiles(Cnf& cnf, Place place, const std::vector<int>& tiles);

}  // namespace lightproof::smt

// Where the robot is after each step. The tile and the facing are separate one-hot variables.
#pragma once

#include <array>
#include <vector>

#include "smt/program_encoding.hpp"

namespace lightproof::smt {

using Facing = std::array<Literal, 4>;
using Place = std::vector<Literal>;  // by tile; kFalse where the robot cannot be yet

// The facings do not depend on the map, so a loop's are made for four periods and then used again.
struct Headings {
  std::vector<std::array<Facing, kMoves>> goes;  // by step, move and facing: it tries that move in that direction
  Facing last{};
};

// Whether to add the redundant clause that the robot came from a tile nearby. It lets the solver reason about distance,
// which pays in MAIN and only slows it down in a loop.
enum class Hints { none, origins };

Headings follow_turns(Cnf& cnf, const Facing& first, const std::vector<Action>& steps);

// Appends the place after each step to `places`.
void follow_moves(Cnf& cnf, const Board& board, const Headings& headings, Hints hints, std::vector<Place>& places);

}  // namespace lightproof::smt

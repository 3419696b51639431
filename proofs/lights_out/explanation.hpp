// The chase with a letter for each click of the seed, as one would do it on paper.
#pragma once

#include <string>
#include <vector>

#include "model/lights_board.hpp"

namespace lightproof::lights_out {

// Sums are over GF(2), as in "1+A+B".
struct Explanation {
  struct Equation {
    int cell = 0;
    std::string sum;  // of the clicks that toggle it
    bool lit = false;
  };
  std::vector<std::string> clicks;  // by cell
  std::vector<Equation> equations;  // for the cells that the chase does not put out
  std::string free;                 // the letters that can be chosen at will
  std::vector<std::string> solved;  // "A = 1+E" for each of the others
  bool consistent = true;
};

// Throws InputError if the board needs more than 26 letters or has more than 64 rows.
Explanation explain(const LightsBoard& board);

// How many of a board's solutions remain when those that are turns or mirror images of each other count as one.
size_t count_up_to_symmetry(const LightsBoard& board, const std::vector<Bits>& solutions);

}  // namespace lightproof::lights_out

#pragma once

#include <vector>

#include "model/lights_board.hpp"

namespace lightproof::lights_out {

// The fewest clicks for every position of a tiny board, or -1, by breadth-first search and with no algebra. A position
// is numbered by its lit cells' bits.
std::vector<int> fewest_clicks_by_position(const LightsBoard& board);

}  // namespace lightproof::lights_out

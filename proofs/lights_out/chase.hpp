// Chasing the lights: once the first row of clicks is chosen, each later row must put out the row above it.
//
// So a pattern of clicks is given by its seed: the first row, the first two on a torus, or every cell under a click
// matrix of Flip's. The residue is what the chase cannot reach: the lights left on in the last row, in the last and the
// first on a torus, or in every cell. It has as many bits as the seed, and is an affine function of it.
#pragma once

#include <functional>

#include "model/lights_board.hpp"

namespace lightproof::lights_out {

size_t seed_size(const LightsBoard& board);

enum class Lights { as_given, all_off };
using RowSink = std::function<void(int y, const Bits& clicks)>;

// Returns the residue. Holds only three rows at a time.
Bits chase(const LightsBoard& board, const Bits& seed, Lights lights, const RowSink& sink = {});

// By cell.
Bits pattern_of(const LightsBoard& board, const Bits& seed, Lights lights);

}  // namespace lightproof::lights_out

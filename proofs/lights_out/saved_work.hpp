// The progress on one board, in a file. The checker never sees it, so it cannot get a false certificate accepted.
#pragma once

#include "base/outputs.hpp"
#include "model/lights_board.hpp"
#include "proofs/lights_out/progress.hpp"

namespace lightproof::lights_out {

// Nothing is done yet if there is no such file. Throws InputError if it holds anything else than this board's work.
Progress read_work(const Output& file, const LightsBoard& board);

void write_work(const Output& file, const LightsBoard& board, const Progress& progress);

}  // namespace lightproof::lights_out

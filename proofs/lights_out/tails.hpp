// Lists the high scores of a class of cells.
#pragma once

#include "proofs/lights_out/progress.hpp"

namespace lightproof::lights_out {

struct TailRequest {
  std::string name;  // of the class; a scan is resumed by it
  size_t keep = 1;
  std::function<bool(std::uint64_t block)> skips;
};

// The best `keep` of the choices in the blocks that it does not skip. Throws LimitReached.
Tail best_scores(const CellClass& one, const Bits& solution, const TailRequest& request, Run& run);

// Highest first, and then by choice.
bool comes_first(const Scored& a, const Scored& b);

}  // namespace lightproof::lights_out

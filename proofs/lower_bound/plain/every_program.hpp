// Writes out programs, each block when the run would first need it. No block tests anything, so the map has no say.
#pragma once

#include <functional>

#include "model/rules.hpp"
#include "proofs/lower_bound/parts.hpp"

namespace lightproof {

// Visits this share of the programs of exactly `size` blocks that the rules allow and in which a run that is not won
// comes to every block, until `visit` returns false. No repeat is empty.
void for_every_program(const Rules& rules, int size, Share share, const std::function<bool(const Program&)>& visit);

}  // namespace lightproof

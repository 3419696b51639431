#pragma once

#include "model/level.hpp"

namespace lightproof {

// The winner with its counts lowered, until it would not win with any one of them lower still.
Program with_least_counts(const Level& level, Program winner);

}  // namespace lightproof

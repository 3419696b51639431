#pragma once

#include "model/level.hpp"

namespace lightproof {

// The level's own, or else new ones: the games fail on a win without them. Gold is then the par, or the size of the
// level's solution, or of the shortest winner that a second's search finds.
Medals medals_for(const Level& level);

}  // namespace lightproof

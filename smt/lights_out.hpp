#pragma once

#include <optional>

#include "model/lights_board.hpp"

namespace lightproof::smt {

// Whether at most `clicks` clicks put out every light, by Z3 and with no chase. Nothing if its budget runs out.
std::optional<bool> can_put_out(const LightsBoard& board, int clicks);

}  // namespace lightproof::smt

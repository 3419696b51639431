#pragma once

#include <optional>

#include "base/deadline.hpp"
#include "model/lights_board.hpp"

namespace lightproof::smt {

// Whether at most `clicks` clicks put out every light, by Z3 and with no chase. Nothing if it meets a limit.
// Throws Z3Error.
std::optional<bool> can_put_out(const LightsBoard& board, int clicks, const Deadline& deadline);

}  // namespace lightproof::smt

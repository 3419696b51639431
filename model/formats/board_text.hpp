// Lights Out boards as people write them: rows of cells, or a game ID of Simon Tatham's Flip.
#pragma once

#include <string>
#include <string_view>

#include "model/lights_board.hpp"

namespace lightproof {

bool is_flip_id(std::string_view text);

// Both throw InputError.
LightsBoard parse_flip_id(std::string_view id);
LightsBoard parse_lights_board(std::string_view text, const std::string& source);  // a file's content, in either form

}  // namespace lightproof

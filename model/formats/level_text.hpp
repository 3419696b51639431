// The .level format.
#pragma once

#include <string>
#include <string_view>

#include "model/level.hpp"

namespace lightproof {

// `source` names the text in messages, and its stem is the default name. Throws InputError.
Level parse_level(std::string_view text, const std::string& source = "level");

// Ends with the grid.
std::string level_text(const Level& level);

}  // namespace lightproof

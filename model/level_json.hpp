// The JSON maps of the HTML5 Lightbot games.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/level.hpp"

namespace lightproof {

// All maps, or only the one at index `pick`, named STEM:INDEX after `source`. Throws InputError.
std::vector<Level> parse_json_maps(std::string_view text, const std::string& source,
                                   const std::optional<std::string>& pick = {});

// Throws InputError for a level with holes, slots, fewer commands or sticky lights, which the format cannot hold.
std::string json_maps_text(const std::vector<Level>& levels);

}  // namespace lightproof

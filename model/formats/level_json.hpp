// The JSON maps of the HTML5 Lightbot games.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/sources.hpp"
#include "model/level.hpp"

namespace lightproof {

// All maps, or only the one at index `pick`, named STEM:INDEX after `source`. A bad map is noted in `sources`.
// Throws InputError if the list itself is bad.
std::vector<Level> parse_json_maps(std::string_view text, const std::string& source, Sources& sources,
                                   const std::optional<std::string>& pick = {});

// Loses only the names. What the games do not have goes under keys that they ignore.
std::string json_maps_text(const std::vector<Level>& levels);

}  // namespace lightproof

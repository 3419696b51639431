// A level as the workbench edits it: its map, and its other lines as they were typed. It need not be a level yet.
#pragma once

#include "base/json.hpp"
#include "model/level.hpp"

namespace lightproof {

Json draft_json(const Level& level, const std::string& source);

// Throws InputError.
Level level_of_draft(const Json& draft);

}  // namespace lightproof

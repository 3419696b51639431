#pragma once

#include <string>
#include <vector>

#include "model/level.hpp"

namespace lightproof {

// The levels that a target names: a level file, a folder of them, a JSON file of maps or a built-in pack, each with an
// optional :NAME that picks one level. Never empty. Throws InputError.
std::vector<Level> load_target(const std::string& target);
std::vector<Level> load_targets(const std::vector<std::string>& targets);

// A file name for each level, made safe and told apart where names repeat.
std::vector<std::string> file_names(const std::vector<Level>& levels, const std::string& ending);

// For a target that must name exactly one level.
Level load_level(const std::string& target);

}  // namespace lightproof

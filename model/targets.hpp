// From the names that users type to levels.
#pragma once

#include <string>
#include <vector>

#include "base/sources.hpp"
#include "model/changes.hpp"
#include "model/level.hpp"

namespace lightproof {

struct Targets {
  std::vector<Level> levels;
  Sources sources;
};

// A target is a level file, a folder of them, a JSON file of maps or a built-in pack, each with an optional :NAME that
// picks one level. What cannot be read is noted, and does not stop the rest; so there may be no level at all.
Targets read_targets(const std::vector<std::string>& targets, const Changes& changes = {});

// The same, but never empty: throws InputError if any part cannot be read.
std::vector<Level> load_target(const std::string& target);
std::vector<Level> load_targets(const std::vector<std::string>& targets);

// For a target that must name exactly one level.
Level load_level(const std::string& target);
const Level& only_level(const Targets& read, const std::string& target);

// A file name for each level, made safe and told apart where names repeat.
std::vector<std::string> file_names(const std::vector<Level>& levels, const std::string& ending);

}  // namespace lightproof

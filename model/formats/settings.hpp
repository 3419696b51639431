// The "key: value" lines of a level, which files, JSON maps and --set all share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/level.hpp"

namespace lightproof {

struct Setting {
  std::string key;
  std::string value;
};

// Both throw InputError with a bare cause.
void read_setting(const std::string& key, std::string_view value, Level& level);
void remove_setting(const std::string& key, Level& level);

std::vector<Requirement> read_requirements(std::string_view value);

// The rules and what the author adds. But for `lights`, a line that only states the default is left out.
std::vector<Setting> settings_of(const Level& level);

}  // namespace lightproof

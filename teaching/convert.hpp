#pragma once

#include <vector>

#include "base/outputs.hpp"
#include "model/targets.hpp"

namespace lightproof {

bool names_json_maps(const std::filesystem::path& out);

// Writes the levels to a .json file, to a .level file, or into a folder. Throws InputError.
std::vector<Written> convert(const Targets& targets, const std::filesystem::path& out);

}  // namespace lightproof

#pragma once

#include "base/json.hpp"
#include "proofs/lower_bound/certify.hpp"

namespace lightproof {

Json certified_json(const Level& level, const Certified& certified, const std::filesystem::path& file);

}  // namespace lightproof

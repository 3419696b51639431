#pragma once

#include "base/json.hpp"
#include "proofs/design/design.hpp"

namespace lightproof {

Json design_json(const DesignOptions& options, const std::optional<Design>& design);

}  // namespace lightproof

#pragma once

#include "base/json.hpp"
#include "teaching/audit.hpp"

namespace lightproof {

Json audit_json(const Level& level, const Audit& result);

}  // namespace lightproof

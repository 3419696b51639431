#pragma once

#include "base/json.hpp"
#include "proofs/periods/theorems.hpp"

namespace lightproof {

Json theorem_json(const TheoremResult& result);

}  // namespace lightproof

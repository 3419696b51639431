#pragma once

#include "base/json.hpp"
#include "proofs/lights_out/findings.hpp"

namespace lightproof::lights_out {

Json findings_json(const NamedBoard& named, const Findings& found);

}  // namespace lightproof::lights_out

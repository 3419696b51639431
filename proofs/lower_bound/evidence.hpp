#pragma once

#include "certificates/certificate.hpp"

namespace lightproof {

// The labels, rules and cases on which the search based this verdict.
Evidence evidence_for(const Level& level, const Verdict& verdict);

}  // namespace lightproof

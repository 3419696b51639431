#pragma once

#include "certificates/certificate.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

// The labels, rules and cases on which the search based this verdict.
Evidence evidence_for(const SearchSpace& space, const Verdict& verdict, Relaxation relaxation = Relaxation::none);

}  // namespace lightproof

// What follows the search: the certificate, and Z3's second opinion.
#pragma once

#include "proofs/lower_bound/certify.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

// The certificate is written first, so that it survives if the run is killed while Z3 works.
Certified conclude(const SearchSpace& space, Solution searched, const Output& file, const CertifyOptions& options);

}  // namespace lightproof

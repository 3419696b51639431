#pragma once

#include "cli/commands.hpp"
#include "proofs/lower_bound/certify.hpp"

namespace lightproof::cli {

// The user's limits for one level, with its clock started and its progress shown.
SolveOptions search_settings(const Arguments& arguments, const Level& level,
                             std::optional<double> default_seconds = {});
CertifyOptions certify_settings(const Arguments& arguments, const Level& level,
                                std::optional<double> default_seconds = {});

std::function<void(int size, double fraction)> size_progress(const std::string& engine, const Level& level,
                                                             const Deadline& deadline);

}  // namespace lightproof::cli

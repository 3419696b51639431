#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proofs/lower_bound/solve.hpp"

namespace lightproof::cli {

struct ReportedLevel {
  Level level;
  Solution solution;
  std::optional<Verdict> by_z3;
};

// One HTML file that needs nothing else. It holds the simulator's traces, and no rules of its own.
std::string report_page(const std::vector<ReportedLevel>& entries);

// page.html with its style and script put in, and DATA where the levels go.
extern const char* const kPageTemplate;

}  // namespace lightproof::cli

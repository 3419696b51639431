// One HTML file that needs nothing else. It holds the simulator's traces, and no rules of its own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proofs/lower_bound/certifying/cross_check.hpp"

namespace lightproof {

struct ReportedLevel {
  Level level;
  Solution solution;
  std::optional<Verdict> by_z3;
};

struct Report {
  std::vector<ReportedLevel> levels;
  std::vector<std::string> left_out;  // each level that was asked for and is not shown, with the reason
};

// Solves the level, lists its optimal programs, and gives Z3 a tenth of the budget.
ReportedLevel examine_for_report(const Level& level, CertifyOptions options);

std::string report_page(const Report& report);

// report/page.html with its style and script put in, and DATA where the levels go.
extern const char* const kPageTemplate;

}  // namespace lightproof

// A Lightbot certificate, as docs/certificates.md defines it. Only the checker reads one.
#pragma once

#include <string>
#include <vector>

#include "model/cases.hpp"
#include "model/verdict.hpp"

namespace lightproof {

// The distance from each reachable pose, in reading order, to each reachable pose on one light.
struct LightLabels {
  int tile = 0;
  std::vector<std::vector<int>> distances;
};

struct Evidence {
  std::vector<int> facings;  // by tile, a bit for each reachable facing
  std::vector<LightLabels> watched;
  Obstacle obstacle = Obstacle::none;
  std::vector<RewriteRule> rules;
  std::vector<Case> cases;                   // without elevators or repeats
  Relaxation relaxation = Relaxation::none;  // with repeats alone
};

std::string certificate_text(const Level& level, const Verdict& verdict, const Evidence& evidence);

// That a program 1/BODY1 wins in this period and no sooner. It needs no evidence beyond the replay.
std::string periods_certificate_text(const Level& level, const Program& program, int periods);

}  // namespace lightproof

// A Lightbot certificate, as docs/certificates.md defines it. Only the checker reads one.
#pragma once

#include <compare>
#include <string>
#include <vector>

#include "model/level.hpp"
#include "model/verdict.hpp"

namespace lightproof {

// In a core with procedures, P1 is the body and P2 the helper, which calls nothing.
enum class Shape {
  finite,  // the body returns
  loop,    // MAIN and the body both end by calling the body
};

// The cores of one shape whose skeletons have these lengths, and begin with `prefix` when the helper's is written
// before the body's. A loop's closing call is not counted, and a core without a helper has length 0 there.
struct Case {
  Shape shape = Shape::loop;
  int helper = 0;
  int body = 0;
  std::string prefix;
  bool by_counting = false;  // too few presses to light the level, whatever the blocks
};
std::string case_text(const Case& one);

// On this level `from` can be replaced by `to` in any skeleton.
struct RewriteRule {
  std::string from;
  std::string to;
};

// The distance from each reachable pose, in reading order, to each reachable pose on one light.
struct LightLabels {
  int tile = 0;
  std::vector<std::vector<int>> distances;
};

// Why no program of any size wins.
enum class Obstacle { none, no_press, unreachable_light, exclusive_lights };

struct Evidence {
  std::vector<int> facings;  // by tile, a bit for each reachable facing
  std::vector<LightLabels> watched;
  Obstacle obstacle = Obstacle::none;
  std::vector<RewriteRule> rules;
  std::vector<Case> cases;
};

// The lines up to and including "evidence:".
std::string certificate_head(const Level& level, const Verdict& verdict);
std::string certificate_text(const Level& level, const Verdict& verdict, const Evidence& evidence);

// That a program 1/BODY1 wins in this period and no sooner. It needs no evidence beyond the replay.
std::string periods_certificate_text(const Level& level, const Program& program, int periods);

}  // namespace lightproof

// Large cases are split by their links, and leave out routes that a smaller loop takes. Here small ones are, and are
// compared with the whole.
#include "smt/refinement.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

using smt::Finding;

// The best of the findings: a winner, or else a route.
Finding finding_among(const Level& level, const std::vector<smt::Lengths>& cases, int size, smt::Known known) {
  static smt::Z3Solver solver;
  const Deadline never;
  smt::Watchdog watchdog(never, std::uint64_t{1} << 40, Stop::memory_limit);
  const smt::Watchdog::Leash leash(watchdog, solver);
  const smt::Board board(level);
  Finding best = Finding::no_route;
  for (const smt::Lengths& one : cases) {
    best = std::max(
        best, decide_case(solver, level, board, one, size, known, {smt::kNoBudget, smt::kMostLiterals, leash}).finding);
  }
  return best;
}

Level with_turns(Level level, int round) {
  level.rules.commands =
      BlockSet(parse_program(std::array{"FJLRX12", "FJLRX12", "FJLX12", "FJRX12"}[round % 4]).routines[0]);
  level.rules.slots = {};
  return level;
}

TEST(Links, PartsHoldWhatTheWholeCaseDoes) {
  constexpr int kSize = 9;
  std::mt19937 random(23);
  std::set<Finding> findings;
  for (int round = 0; round < 120 / kStride || findings.size() < 3; ++round) {
    ASSERT_LT(round, 240) << "some finding never came up";
    const Level level = with_turns(random_won_level(random, kSize, 3).level, round);
    const std::vector<smt::Lengths> cases = smt::lengths_within(level, kSize);
    const smt::Lengths& whole = cases[random() % cases.size()];
    const Finding expected = finding_among(level, {whole}, kSize, smt::Known::nothing);
    EXPECT_EQ(finding_among(level, split_by_links(level.rules, whole), kSize, smt::Known::nothing), expected)
        << whole.name() << "\n"
        << level_text(level);
    findings.insert(expected);
  }
}

// No loop below the first total that has a route has one, so there the rule must keep the route of every case.
TEST(Links, LeavingOutShorterRoutesKeepsTheFirstRoutes) {
  constexpr int kSize = 9;
  std::mt19937 random(24);
  std::map<int, int> routes;  // by procedures
  for (int round = 0; round < 60 / kStride; ++round) {
    const Level level = with_turns(random_won_level(random, kSize, 4).level, round);
    // A loop that never moves is left out, so MAIN alone must not do.
    if (solve(level, {.max_blocks = 5}).verdict.lower_bound < 6) continue;
    int first_total = kSize;
    for (const smt::Lengths& whole : smt::lengths_within(level, kSize)) {
      if (!whole.loops || whole.total() > first_total) continue;
      if (finding_among(level, {whole}, whole.total(), smt::Known::nothing) == Finding::no_route) continue;
      first_total = whole.total();
      ++routes[whole.procedures()];
      EXPECT_NE(finding_among(level, split_by_links(level.rules, whole), whole.total(), smt::Known::no_shorter_route),
                Finding::no_route)
          << whole.name() << "\n"
          << level_text(level);
    }
  }
  EXPECT_GT(routes[1], 0);
  EXPECT_TRUE(SANITIZED || routes[2] > 0);
}

}  // namespace
}  // namespace lightproof::tests

#include "proofs/lower_bound/routes/route_search.hpp"

#include <set>

#include "proofs/lower_bound/solve.hpp"
#include "proofs/upper_bound/greedy_route.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// Breadth-first search over poses and lights, with no bound.
int shortest_main(const Level& level) {
  std::set<std::tuple<int, int, int, Bits>> seen;
  std::vector<State> states = {start_state(level)};
  for (int blocks = 1; !states.empty(); ++blocks) {
    for (const State& state : std::exchange(states, {})) {
      for (const Block block : level.rules.commands.list()) {
        State next = state;
        act(level, next, block);
        if (next.lit.all_on()) return blocks;
        if (seen.emplace(next.pose.x, next.pose.y, next.pose.facing, next.lit.on()).second) states.push_back(next);
      }
    }
  }
  return 0;
}

TEST(RouteSearch, AgreesWithASearchWithoutBounds) {
  std::mt19937 random(5);
  for (int round = 0; round < 100 / kStride; ++round) {
    Level level = random_won_level(random, 8, 5).level;
    level.rules.slots = {999, 0, 0};
    for (Tile& tile : level.tiles) tile.light = !tile.hole() && random() % 5 == 0;
    if (level.light_count() == 0 || level.light_count() > 7) continue;
    const Verdict verdict = solve(level).verdict;
    EXPECT_EQ(verdict.unsolvable ? 0 : verdict.lower_bound, shortest_main(level)) << level_text(level);
    if (verdict.unsolvable) continue;
    EXPECT_EQ(simulate(level, greedy_winner(SearchSpace(level, Ties::drop)).value()).outcome, Outcome::wins);
  }
}

TEST(RouteSearch, CertifiesMoreLightsThanItWatches) {
  const Sandbox box;
  std::string grid;
  for (int row = 0; row < 4; ++row) grid += "0* 0* 0* 0* 0*\n";
  box.write("a.level", "slots: 99 0 0\nstart: 0 0 E\ngrid:\n" + grid);
  // 20 presses, 19 steps, and two turns for each of three changes of row.
  EXPECT_EQ(box.run("lightproof certify a.level --json --smt off --out .").record()["blocks"], 45);
  EXPECT_EQ(box.run("lightproof-check a.cert").code, 0);
  EXPECT_EQ(box.check(replaced(box.read("a.cert"), "optimal 45\nprogram: ", "optimal 46\nprogram: J")).code, 1);
}

}  // namespace
}  // namespace lightproof::tests

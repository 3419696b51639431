#include "proofs/lower_bound/pruning/look_ahead.hpp"

#include "proofs/lower_bound/cases/size_search.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(LookAhead, ClosesEachCaseUpToItsCheapestWinner) {
  constexpr int kSize = 7;
  constexpr int kAhead = 10;
  std::mt19937 random(21);
  const Deadline never;
  const VectorKernels kernels = kernels_for(vector_paths().front());
  int cut_short = 0;
  for (int round = 0; round < 60 / kStride; ++round) {
    const Level level = random_won_level(random, kAhead, 5).level;
    if (solve(level, {.max_blocks = kSize}).verdict.lower_bound <= kSize) continue;
    const SearchSpace space(level, Ties::drop);
    std::vector<PlannedCase> cases = split_into_cases(space, kSize);
    for (PlannedCase& plan : cases) plan.size = kAhead;
    int cheapest = kAhead + 1;
    const SizeResult result =
        SizeSearch(space, kernels, never, 1).run(cases, kSize, [&](const PlannedCase& plan, int closed) {
          const auto wins_at = [&](int size) {
            bool found = false;
            PlannedCase sized = plan;
            sized.size = size;
            CaseSearch(space, kernels, never).run(sized, [&](const Program&) { return !(found = true); });
            return found;
          };
          EXPECT_FALSE(wins_at(closed)) << level_text(level);
          EXPECT_TRUE(closed == kAhead || wins_at(closed + 1)) << level_text(level);
          cheapest = std::min(cheapest, closed + 1);
        });
    EXPECT_EQ(result.larger ? space.slots.cost(*result.larger) : kAhead + 1, cheapest);
    cut_short += result.larger ? 1 : 0;
  }
  EXPECT_GT(cut_short, 0);
}

TEST(LookAhead, GivesUpAtTheSkeletonAfterItsLimit) {
  const Level level = parse_level("start: 0 0 E\ngrid:\n0* 0* 0*\n0* 0* 0*\n0* 0* 0*\n", "square");
  const SearchSpace space(level, Ties::drop);
  const Deadline never;
  const VectorKernels kernels = kernels_for(vector_paths().front());
  const PlannedCase plan = {{Shape::loop, 0, 4}, 1, 11, RingShare{}};
  CaseSearch search(space, kernels, never);
  const auto go_on = [](const Program&) { return true; };
  ASSERT_GT(search.run(plan, go_on).skeletons, 6);
  EXPECT_EQ(search.run(plan, go_on, 5).skeletons, 6);
}

TEST(LookAhead, TakesLongerLeadInsOnlyWhereRingsAreCheap) {
  constexpr int kSize = 10;
  const auto ahead_on = [](int side, int main_slots, int body) {
    std::string text = "slots: " + std::to_string(main_slots) + " 8 8\nstart: 0 0 E\ngrid:\n";
    for (int tile = 1; tile <= side * side; ++tile) {
      text += tile == side * side ? "9*" : "0";  // out of reach, so that the sieve leaves nothing
      text += tile % side == 0 ? "\n" : " ";
    }
    const Level level = parse_level(text, "square");
    const SearchSpace space(level, Ties::drop);
    const Deadline never;
    SizeSearch search(space, kernels_for(vector_paths().front()), never, 1);
    PlannedCase plan = {{Shape::loop, 3, body}};
    if (goes_by_rings(space.graph, plan.one)) plan.rings = RingShare{kCallsOwed};
    return LookAhead(space, kSize, kSize + 2, search).size_for(plan) - kSize;
  };
  EXPECT_EQ(ahead_on(8, 12, 4), 2);
  EXPECT_EQ(ahead_on(10, 12, 4), 0);
  EXPECT_EQ(ahead_on(10, 12, 3), 2);  // which has room for a lead-in already
  EXPECT_EQ(ahead_on(12, 12, 3), 0);
  EXPECT_EQ(ahead_on(12, 1, 4), 2);  // where no lead-in ever fits
}

// Listing all programs never looks ahead.
TEST(LookAhead, GivesTheOptimumOfASearchWithoutIt) {
  std::mt19937 random(22);
  for (int compared = 0; compared < 10 / kStride;) {
    Level level = random_map(random, 5, 5);
    if (compared % 3 == 1) level.rules.slots = {1 + compared % 2, 8, 8};
    for (Tile& tile : level.tiles) tile.light = !tile.hole() && random() % 4 == 0;
    if (level.light_count() == 0) continue;
    const Verdict ahead = solve(level, {.max_blocks = 13}).verdict;
    if (ahead.unsolvable || ahead.lower_bound < 13) continue;
    EXPECT_EQ(solve(level, {.max_blocks = 13, .list_all = true}).verdict.lower_bound, ahead.lower_bound)
        << level_text(level);
    ++compared;
  }
}

TEST(LookAhead, MeetsTheOptimumThreeSizesEarlyOnAnyThreads) {
  const Level level = load_level("flash2008:12");
  const Verdict verdict = solve(level, {.max_blocks = 13, .threads = 1}).verdict;
  ASSERT_TRUE(verdict.program);
  EXPECT_EQ(std::pair(verdict.lower_bound, verdict.program->blocks()), std::pair(14, 16));
  EXPECT_EQ(solve(level, {.max_blocks = 13, .threads = 3}).verdict.program, verdict.program);
}

}  // namespace
}  // namespace lightproof::tests

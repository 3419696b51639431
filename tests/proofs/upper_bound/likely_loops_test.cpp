#include "proofs/upper_bound/likely_loops.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// Its optimum is 15.
constexpr std::string_view kHills = R"(start: 0 0 N
grid:
2 1 2 1 0 2 0 1* 2
1 0 0* 0 2 . 0 . 2
1 0 2 0 0 2 . 0 1
2 2 1 0 2 0 1 0 0
1 0 0 2 2* 0 1 1 .
1 1 0 1 0 0 . 0* 0
1 0 2 0 2* 1 1 2 2
)";

std::optional<Program> likely_on(const SearchSpace& space, int threads, int limit) {
  const Deadline never;
  SizeSearch search(space, kernels_for(vector_paths().front()), never, threads);
  return likely_winner(space, search, 12, limit);
}

TEST(LikelyLoops, MeetTheOptimumThreeSizesEarlyOnAnyThreads) {
  const Level level = parse_level(kHills, "hills");
  const SearchSpace space(level, Ties::drop);
  const std::optional<Program> core = likely_on(space, 1, kLargestNumber);
  ASSERT_TRUE(core);
  EXPECT_EQ(space.slots.cost(*core), 15);
  EXPECT_EQ(simulate(level, space.slots.fit(*core)).outcome, Outcome::wins);
  EXPECT_EQ(likely_on(space, 3, kLargestNumber), core);
  EXPECT_FALSE(likely_on(space, 1, 14));
}

TEST(LikelyLoops, KeepToTheRules) {
  Level level = parse_level(kHills, "hills");
  level.rules.recursion = false;
  EXPECT_FALSE(likely_on(SearchSpace(level, Ties::drop), 1, kLargestNumber));
}

}  // namespace
}  // namespace lightproof::tests

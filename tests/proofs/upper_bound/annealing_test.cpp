#include "proofs/upper_bound/annealing.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(Annealing, FindsTheSameWinnerOnAnyThreads) {
  const Level level = load_level("flash2008:12");
  const SearchSpace space(level, Ties::drop);
  const Deadline never;
  const std::optional<Program> core = Annealing(space, never, 2).before_size(1.6e8, kLargestNumber);
  ASSERT_TRUE(core);
  EXPECT_EQ(simulate(level, space.slots.fit(*core)).outcome, Outcome::wins);
  EXPECT_EQ(Annealing(space, never, 1).before_size(1.6e8, kLargestNumber), core);
}

}  // namespace
}  // namespace lightproof::tests

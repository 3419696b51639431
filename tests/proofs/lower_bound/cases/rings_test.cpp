#include "proofs/lower_bound/cases/rings.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

std::vector<Blocks> bodies_of_all_shares(const SearchSpace& space, int length, bool has_helper, int parts) {
  Rings rings(space);
  std::vector<Blocks> bodies;
  for (int calls = 0; calls <= 2; ++calls) {
    for (int part = 0; part < parts; ++part) {
      for (const Ring& ring : rings.of({length, has_helper, {calls, part, parts}})) {
        for (const Blocks& body : rings.bodies(ring, ~0U)) {
          EXPECT_EQ(std::min<int>(2, std::ranges::count(body, kHelperCall)), calls);
          bodies.push_back(body);
        }
      }
    }
  }
  return bodies;
}

TEST(Rings, SharesHoldEveryBodyThatMovesOnce) {
  std::mt19937 random(25);
  for (int round = 0; round < 28; ++round) {
    const Level level = random_won_level(random, 9, 5).level;
    const SearchSpace space(level, Ties::drop);
    const Case one = {Shape::loop, round % 2, 1 + round % (SANITIZED ? 5 : 7)};
    std::set<Blocks> expected;
    for (const Blocks& words : space.words.prefixes(one, one.helper + one.body)) {
      if (!std::ranges::all_of(words.substr(one.helper), is_turn)) expected.insert(words.substr(one.helper));
    }
    std::vector<Blocks> listed = bodies_of_all_shares(space, one.body, one.helper > 0, 1 + round % 3);
    std::ranges::sort(listed);
    EXPECT_TRUE(std::ranges::equal(listed, expected)) << case_text(one) << "\n" << level_text(space.level);
  }
}

}  // namespace
}  // namespace lightproof::tests

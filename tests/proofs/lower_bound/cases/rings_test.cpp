#include "proofs/lower_bound/cases/rings.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

std::vector<Blocks> bodies_of(const SearchSpace& space, const Rings::Kind& kind) {
  Rings rings(space);
  std::vector<LongWord> words;
  for (const Ring& ring : rings.of(kind)) rings.add_bodies(ring, ~0U, words);
  std::vector<Blocks> bodies(words.size());
  std::ranges::transform(words, bodies.begin(), unpack);
  return bodies;
}

std::vector<Blocks> bodies_of_all_shares(const SearchSpace& space, int length, bool has_helper, int parts) {
  std::vector<Blocks> bodies;
  for (int calls = 0; calls <= 2; ++calls) {
    for (int part = 0; part < parts; ++part) {
      for (const Blocks& body : bodies_of(space, {length, has_helper, {calls, part, parts}})) {
        EXPECT_EQ(std::min<int>(2, std::ranges::count(body, kHelperCall)), calls);
        bodies.push_back(body);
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

TEST(Rings, AShareOfMoreCallsHoldsTheBodiesWithAtLeastSoMany) {
  const Level level = load_level("flash2008:12");
  const SearchSpace space(level, Ties::drop);
  std::vector<Blocks> expected = bodies_of(space, {6, true, {2}});
  std::erase_if(expected, [](const Blocks& body) { return std::ranges::count(body, kHelperCall) < 4; });
  ASSERT_FALSE(expected.empty());
  EXPECT_EQ(bodies_of(space, {6, true, {4}}), expected);
}

}  // namespace
}  // namespace lightproof::tests

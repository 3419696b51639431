#include "proofs/lower_bound/pruning/rewrite_rules.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

std::vector<std::string> rules_of(const std::string& text, Ties ties) {
  const Level level = parse_level(text);
  std::vector<std::string> rules;
  for (const RewriteRule& rule : find_rewrite_rules(level, PoseGraph(level), ties))
    rules.push_back(letters_of(rule.from) + ">" + letters_of(rule.to));
  return rules;
}

TEST(RewriteRules, FollowFromTheMapAndTheCommands) {
  const std::string grid = "start: 0 0 E\ngrid:\n0* 0* 0* 0* 0*\n0* 0* 0* 0* 0*";
  EXPECT_THAT(rules_of(grid, Ties::drop), ElementsAre("J>", "LR>", "RL>", "RR>LL", "LLL>R"));
  EXPECT_THAT(rules_of(grid, Ties::keep), ElementsAre("J>", "LR>", "RL>", "LLL>R", "RRR>L"));
  EXPECT_THAT(rules_of("commands: F L X 1\n" + grid, Ties::drop), ElementsAre("LLLL>"));
}

TEST(RewriteRules, KeepAPlaceForEveryPress) {
  // FLLF and LLF end alike on two tiles, but only the first can press the far one.
  EXPECT_THAT(rules_of("commands: F L X 1\nstart: 0 0 E\ngrid:\n0* 0*", Ties::drop), Not(Contains("FLLF>LLF")));
}

}  // namespace
}  // namespace lightproof::tests

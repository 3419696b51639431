#include "smt/prove.hpp"
#include "tests/support/rule_samples.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(Z3OnCores, GivesTheLabelledOptimaUnderOtherRules) {
  int proved = 0;
  for (const auto& [level, blocks, program] : rule_cases("rules.jsonl", 2 * kStride + 1)) {
    if (smt::is_direct(level, {}) || blocks > 9) continue;
    EXPECT_EQ(bounds_text(smt::prove(level).verdict), std::to_string(blocks)) << level.name;
    ++proved;
  }
  EXPECT_GT(proved * kStride, 30);
}

TEST(Z3OnCores, FindsAThirdAndAFourthProcedure) {
  for (const auto& [rules, lights] : {std::pair("procedures: 3", 27), std::pair("procedures: 4", 63)}) {
    // Without a loop, a long row takes procedures that call each other.
    Level level = parse_level(
        fmt::format("{}\nrecursion: no\nslots: 3 3 3 2 3\ncommands: FX1234\nstart: 0 0 E\ngrid:\n0*", rules));
    level.tiles.resize(level.width = lights, {0, true});
    const Verdict searched = solve(level).verdict;
    ASSERT_EQ(searched.program->procedures(), *level.rules.most_procedures);
    if (SANITIZED && lights > 27) continue;
    EXPECT_EQ(bounds_text(smt::prove(level).verdict), bounds_text(searched));
  }
}

class DirectEncoding : public ::testing::TestWithParam<Kind> {};
INSTANTIATE_TEST_SUITE_P(Z3, DirectEncoding, ::testing::ValuesIn(kKinds),
                         [](const auto& test) { return kind_name(test.param); });

TEST_P(DirectEncoding, AgreesWithTheSearch) {
  std::mt19937 random(12);
  const bool repeats = GetParam() == Kind::repeats || GetParam() == Kind::repeats_and_elevators;
  const int most = repeats ? 4 : 5;
  int optimal = 0;
  for (int round = 0; round < 5 / kStride; ++round) {
    const Level level = random_won_level(random, GetParam(), repeats ? 4 : 6, 3, 3).level;
    const Verdict by_z3 = smt::prove(level, {.max_blocks = most, .direct = true}).verdict;
    EXPECT_EQ(by_z3.lower_bound, solve(level, {.max_blocks = most}).verdict.lower_bound) << level_text(level);
    optimal += by_z3.status() == Status::optimal ? 1 : 0;
  }
  EXPECT_GE(optimal, 1 / kStride);
}

TEST(DirectZ3, KeepsToEachRule) {
  const auto optimum = [](const std::string& text) {
    return bounds_text(smt::prove(parse_level(text), {.max_blocks = 6, .direct = true}).verdict);
  };
  const std::string row = "commands: F X 1\nstart: 0 0 E\ngrid:\n0* 0* 0*";
  EXPECT_EQ(optimum(row), "4");
  EXPECT_EQ(optimum("recursion: no\n" + row), "5");
  EXPECT_EQ(optimum("repeat: 3\n" + row), "3");
  EXPECT_EQ(optimum("repeat: 2\n" + row), "4");
  EXPECT_EQ(optimum("slots: 2 2\n" + row), "-");
  EXPECT_EQ(optimum("slots: 2\nstart: 0 0 E\ngrid:\n2 0*"), "2");
  EXPECT_EQ(optimum("slots: 5\njump-down: one\nstart: 0 0 E\ngrid:\n2^ 0*"), "4");
}

TEST(DirectZ3, SaysWhereItCannotServeAndShowsOnlyItsOwnBound) {
  const Sandbox box;
  box.write("a.level", "repeat: 99\nstart: 0 0 E\ngrid:\n0 0 0 0\n0 0 0 0*");
  const nlohmann::json result = box.run("lightproof certify a.level --smt-budget 20000000 --out p --json").record();
  EXPECT_EQ(result["smt_encoding"], "direct");
  EXPECT_EQ(result["smt_status"], "bounded");
  EXPECT_LT(result.at("smt_lower_bound").get<int>(), result.at("blocks").get<int>());
  EXPECT_EQ(result["smt_stopped_by"], "budget");
  EXPECT_THAT(box.run("lightproof export a.level --blocks 3 --out e").err,
              HasSubstr("no export has repeats or elevators"));
}

}  // namespace
}  // namespace lightproof::tests

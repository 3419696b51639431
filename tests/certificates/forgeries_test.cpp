// Each forgery is what the prover would write for a false claim: complete and well formed, so that only a search
// refutes it.
#include "tests/support/certificates.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

class Forgeries : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "verify" && !lean_was_built())
      GTEST_SKIP() << "lightproof-verify has not been built, which takes Lean";
  }

  static void expect_all_accepted(const std::vector<std::string>& truths) {
    EXPECT_EQ(accepted_among(truths, "lightproof-" + GetParam()).size(), truths.size());
  }

  static void expect_all_refuted(const std::vector<std::string>& lies, const std::string& cause) {
    const Finished checked = check_all(lies, "lightproof-" + GetParam());
    EXPECT_EQ(checked.out, "s REJECTED\n");
    const std::vector<Line> causes = content_lines(checked.err);
    EXPECT_EQ(causes.size(), lies.size());
    for (const Line& line : causes) EXPECT_THAT(std::string(line.text), ContainsRegex(cause));
  }
};

INSTANTIATE_TEST_SUITE_P(Both, Forgeries, ::testing::Values("check", "verify"),
                         [](const auto& test) { return test.param; });

constexpr const char* kBySearch = "wins? with fewer blocks than claimed";

TEST_P(Forgeries, OfOneBlockMoreAreRefusedOnPlantedLevels) {
  std::vector<std::string> truths;
  std::vector<std::string> lies;
  for (const Planted& planted : planted_levels()) {
    truths.push_back(true_certificate(planted.level));
    lies.push_back(certificate_for(planted.level, {planted.blocks + 1}));
  }
  EXPECT_GT(lies.size() * kStride, 200);
  expect_all_accepted(truths);
  expect_all_refuted(lies, kBySearch);
}

TEST_P(Forgeries, OfOneBlockMoreAreRefusedOnRandomLevels) {
  std::vector<std::string> truths;
  std::vector<std::string> lies;
  std::mt19937 random(7);
  for (int round = 0; round < 1000 / kStride; ++round) {
    const Level level =
        round % 3 == 0 ? random_small_level(random) : random_won_level(random, 7 + round % 5, 4 + round % 7).level;
    const Verdict verdict = solve(level, {.max_blocks = 11}).verdict;
    truths.push_back(certificate_for(level, verdict));
    if (verdict.status() == Status::optimal) lies.push_back(certificate_for(level, {verdict.lower_bound + 1}));
  }
  expect_all_accepted(truths);
  expect_all_refuted(lies, kBySearch);
}

TEST_P(Forgeries, OfUnsolvableAreRefused) {
  std::vector<std::string> lies;
  for (const Planted& planted : planted_levels()) {
    const auto& slots = planted.level.rules.slots;
    const int room = slots ? (*slots)[0] + (*slots)[1] + (*slots)[2] : 99;
    if (room <= 12) lies.push_back(certificate_for(planted.level, {.lower_bound = room + 1, .unsolvable = true}));
  }
  EXPECT_GT(lies.size() * kStride, 50);
  expect_all_refuted(lies, kBySearch);
}

TEST_P(Forgeries, OfAnObstacleAreRefused) {
  std::vector<std::string> lies;
  for (const Planted& planted : planted_levels()) {
    Evidence evidence = evidence_for(SearchSpace(planted.level, Ties::drop), {});
    for (const Obstacle obstacle : {Obstacle::no_press, Obstacle::unreachable_light, Obstacle::exclusive_lights}) {
      evidence.obstacle = obstacle;
      lies.push_back(certificate_text(planted.level, {.unsolvable = true}, evidence));
    }
  }
  expect_all_refuted(lies, "obstacle|offers X|every light is on|one light leads");
}

TEST_P(Forgeries, OfAnotherPeriodAreRefused) {
  const std::string truth = "lightproof certificate 1\nclaim: periods 12\nprogram: 1/XFXLFXLLF1\n" +
                            level_text(load_level(SOURCE_DIR "/examples/twelve-periods.level")) + "evidence:\nend\n";
  expect_all_accepted({truth});
  expect_all_refuted({replaced(truth, "periods 12", "periods 11"), replaced(truth, "periods 12", "periods 13")},
                     "another period");
}

}  // namespace
}  // namespace lightproof::tests

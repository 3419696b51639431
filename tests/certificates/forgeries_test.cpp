// Each forgery is what the prover would write for a false claim: complete and well formed, so that only a search
// refutes it.
#include "tests/support/certificates.hpp"
#include "tests/support/rule_samples.hpp"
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
    const int room = Slots(planted.level.rules).total();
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

TEST_P(Forgeries, OfOneBlockMoreAreRefusedUnderEachRule) {
  std::vector<Level> levels;
  for (const RuleCase& one : rule_cases("rules.jsonl")) levels.push_back(one.level);
  std::mt19937 random(8);
  for (int round = 0; round < 250 / kStride; ++round) {
    const Kind kind = kKinds[round % kKinds.size()];
    const bool counts = kind == Kind::repeats_and_elevators;
    levels.push_back(
        random_won_level(random, kind, counts ? 6 : 7, 3 + round % 7, !counts && round % 2 == 0 ? 99 : 4).level);
  }
  std::vector<std::string> truths;
  std::vector<std::string> lies;
  for (const Level& level : levels) {
    const int optimum = solve(level).verdict.lower_bound;
    if (GetParam() == "verify" && optimum > 7) continue;
    truths.push_back(true_certificate(level));
    lies.push_back(certificate_for(level, {optimum + 1}));
  }
  EXPECT_GT(lies.size() * kStride, 380);
  expect_all_accepted(truths);
  expect_all_refuted(lies, kBySearch);
}

// Each is a true proof about a level, offered for the same map under a rule that lets a shorter program win.
TEST_P(Forgeries, ThatPassOverARuleAreRefused) {
  std::vector<std::string> lies;
  const auto forge = [&](const std::string& level, const std::string& from, const std::string& to) {
    const Level strict = parse_level(level);
    Verdict verdict = solve(strict).verdict;
    verdict.program.reset();
    expect_all_accepted({certificate_for(strict, verdict)});
    lies.push_back(replaced(certificate_for(strict, verdict), from, to));
  };
  const std::string row = "start: 0 0 E\ngrid:\n0* 0* 0* 0* 0* 0*\n";
  forge("recursion: no\n" + row, "recursion: no\n", "");
  forge("repeat: 5\n" + row, "repeat: 5", "repeat: 6");
  forge("slots: 1 2 1 1\n" + row, "slots: 1 2 1 1", "slots: 1 2 1 2");
  forge("jump-down: one\nstart: 0 0 E\ngrid:\n2 0*\n1 0\n", "jump-down: one\n", "");
  forge("procedures: 0\nstart: 0 0 E\ngrid:\n0 2*\n0 1^\n", "0  2*", "0^ 2*");
  expect_all_refuted(lies, "rejected");
}

TEST_P(Forgeries, OfAWinnerThatBreaksARuleAreRefused) {
  const auto claiming = [](const std::string& rules, const std::string& program) {
    const Level level = parse_level(rules + "\nstart: 0 0 E\ngrid:\n0* 0* 0* 0* 0* 0*\n");
    return certificate_for(level, {parse_program(program).blocks(), parse_program(program)});
  };
  expect_all_refuted(
      {claiming("recursion: no", "1/XF1"), claiming("repeat: 5", "6(XF)"), claiming("procedures: 2", "6(XF)"),
       claiming("repeat: 6\nslots: 2", "6(XF)"), claiming("procedures: 3", "4////XF4")},
      "does not offer");
  expect_all_refuted({claiming("repeat: 5", "5(XF)"), claiming("procedures: 4", "4////XL4")}, "does not win");
}

TEST_P(Forgeries, OfAnObstacleThatAnElevatorGetsRoundAreRefused) {
  const Level walled = parse_level("start: 0 0 E\ngrid:\n0 4^ 0*");
  expect_all_accepted({true_certificate(walled), true_certificate(parse_level("start: 0 0 E\ngrid:\n0 0^ 6*"))});
  expect_all_refuted({replaced(true_certificate(walled), "0  4^", "0^ 4^")}, "leaves");
}

TEST(FastChecker, RefusesForgeriesThatOnlyAThirdProcedureRefutes) {
  std::vector<std::string> truths;
  std::vector<std::string> lies;
  for (const RuleCase& one : rule_cases("many-procedures.jsonl", SANITIZED ? 30 : 1)) {
    truths.push_back(certificate_for(one.level, {one.blocks, one.program}));
    lies.push_back(certificate_for(one.level, {one.blocks + 1}));
  }
  EXPECT_EQ(accepted_among(truths).size(), truths.size());
  EXPECT_THAT(accepted_among(lies), IsEmpty());
}

TEST(FastChecker, RefusesForgeriesUnderARelaxationOrAWrongRule) {
  std::vector<std::string> lies;
  for (const RuleCase& one : rule_cases("rules.jsonl")) {
    const std::string lie = certificate_for(one.level, {one.blocks + 1});
    if (!one.level.rules.repeats()) continue;
    for (const char* easier : {"route", "sticky"})
      lies.push_back(replaced(lie, "relaxation none", std::string("relaxation ") + easier));
  }
  EXPECT_GT(lies.size() * kStride, 60);
  // On the graph, where every move that may pass does, FF ends as F does.
  const Level lifts = parse_level("commands: F X\nstart: 0 0 E\ngrid:\n0^ 2*");
  lies.push_back(replaced(true_certificate(lifts), "rules 0\n", "rules 1\nFF -> F\n"));
  EXPECT_THAT(accepted_among(lies), IsEmpty());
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

#include "model/simulator.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

Playthrough play(const std::string& level, const std::string& program) {
  return simulate(parse_level(level), parse_program(program));
}

TEST(Simulator, WinsThePublishedLongRuns) {
  EXPECT_EQ(simulate(load_level("codehour:2-6"), parse_program("1/J22L1/RJXF")).periods, 22);
  EXPECT_EQ(simulate(example("nine-by-nine"), parse_program("1/FJJFJLX1")).periods, 36);
  const Playthrough run = simulate(example("twelve"), parse_program("1/XXLFXLLF1"));
  EXPECT_EQ(run.outcome, Outcome::wins);
  EXPECT_EQ(run.periods, 12);
}

TEST(Simulator, MovesOnlyToTheRightHeight) {
  for (const auto& [ahead, walks, jumps] : std::vector<std::tuple<std::string, int, int>>{
           {"2", 1, 0}, {"3", 0, 1}, {"4", 0, 0}, {"1", 0, 1}, {"0", 0, 1}, {".", 0, 0}}) {
    const std::string level = "start: 0 0 E\ngrid:\n2 " + ahead + " 9*";
    EXPECT_EQ(play(level, "F").last.pose.x, walks) << ahead;
    EXPECT_EQ(play(level, "J").last.pose.x, jumps) << ahead;
  }
  EXPECT_EQ(play("start: 0 0 N\ngrid:\n0 0*", "FJLFJRRF").last.pose, (Pose{1, 0, 1}));
}

TEST(Simulator, TogglesOrSticks) {
  EXPECT_EQ(play("start: 0 0 E\ngrid:\n0* 0*", "XXFX").outcome, Outcome::ends);
  EXPECT_EQ(play("lights: sticky\nstart: 0 0 E\ngrid:\n0* 0*", "XXFX").outcome, Outcome::wins);
}

TEST(Simulator, WinsAtTheInstantThatAllLightsAreOn) {
  const Playthrough run = play("start: 0 0 E\ngrid:\n0* 0* 0", "X1F/FXXF");
  EXPECT_EQ(run.outcome, Outcome::wins);
  EXPECT_EQ(run.last.pose.x, 1);
  EXPECT_EQ(run.periods, 0);
}

TEST(Simulator, CountsPeriodsOfEveryKindOfLoop) {
  const std::string level = "start: 0 0 E\ngrid:\n0 0 0 0 0*";
  for (const auto& [program, periods] : std::map<std::string, int>{
           {"1/FX1", 4}, {"1/F2/X1", 4}, {"1/F2/FX2", 3}, {"1/FX1FFF", 4}, {"FFFFX1/1", 0}, {"2/F/1X3/4/2", 4}}) {
    const Playthrough run = play(level, program);
    EXPECT_EQ(run.outcome, Outcome::wins) << program;
    EXPECT_EQ(run.periods, periods) << program;
  }
}

TEST(Simulator, StopsWhenPoseAndLightsRepeat) {
  const std::string level = "start: 0 0 E\ngrid:\n0* 0 0*";
  for (const auto& [program, periods] :
       std::map<std::string, int>{{"1/1", 1}, {"1/X1", 2}, {"1/L1", 4}, {"1/F1X", 3}}) {
    const Playthrough run = play(level, program);
    EXPECT_EQ(run.outcome, Outcome::loops) << program;
    EXPECT_EQ(run.periods, periods) << program;
  }
}

TEST(Simulator, RefusesAnUnfoldingPastItsLimit) {
  std::string program;
  for (const char block : std::string("1234L")) program += std::string(40, block) + "/";
  EXPECT_THAT(refusal([&] { play("start: 0 0 E\ngrid:\n0*", program); }), HasSubstr("limit of 10000000 blocks"));
}

TEST(Simulator, LiftsElevatorsAndKeepsJumpsShort) {
  const Level lifts = parse_level("start: 0 0 E\ngrid:\n7^ 3 0*");
  EXPECT_EQ(simulate(lifts, parse_program("XFJX")).outcome, Outcome::wins);
  EXPECT_EQ(simulate(lifts, parse_program("XXXF")).last.pose.x, 0);
  // The height 7 never comes back, so the first state to recur is that after one period.
  EXPECT_EQ(simulate(lifts, parse_program("1/X1")).periods, 4);
  EXPECT_EQ(simulate(parse_level("jump-down: one\nstart: 0 0 E\ngrid:\n3 2 0*"), parse_program("JJX")).last.pose.x, 1);
}

TEST(Simulator, PassesOverRoundsThatOnlyRepeatThemselves) {
  const Level level = parse_level("start: 0 0 E\ngrid:\n0* 0 0*");
  const Playthrough run = simulate(level, parse_program("99(99(99(99(99(99(XL))))))R"));
  EXPECT_EQ(run.outcome, Outcome::ends);
  EXPECT_EQ(run.last.pose, level.start);  // 99 to the 6th is 1 more than a multiple of 4
  EXPECT_EQ(run.last.lit.count(), 1);
}

}  // namespace
}  // namespace lightproof::tests

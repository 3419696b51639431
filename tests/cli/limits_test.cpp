// Memory and work stay in proportion, and limits are kept.
#include "proofs/lights_out/solve.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// The sanitizers' own memory would swamp these.
#if !SANITIZED

TEST(Limits, ALargeMapIsCertifiedInUnder500Megabytes) {
  const Sandbox box;
  box.write("big.level", big_level());
  const Finished run = box.measure("lightproof certify big.level --out p --json --threads 2");
  EXPECT_EQ(run.code, 0);
  EXPECT_EQ(run.record()["smt_stopped_by"], "budget");
  EXPECT_LT(run.peak_megabytes, 500);
}

TEST(Limits, Z3StaysWithinATenthOfItsMemoryLimit) {
  const Sandbox box;
  box.write("big.level", big_level());
  for (const char* target : {"big.level", "flash2008:10"}) {
    const Finished run = box.measure(fmt::format("lightproof solve {} --engine smt --memory-limit 200 --json", target));
    EXPECT_EQ(run.record()["stopped_by"], "memory-limit") << target;
    EXPECT_LT(run.peak_megabytes, 220) << target;
  }
}

TEST(Limits, TooLittleAddressSpaceForZ3IsAMemoryLimit) {
  const Sandbox box;
  for (const int kilobytes : {70'000, 120'000, 170'000}) {
    const Finished run =
        box.run(fmt::format("ulimit -v {}; lightproof certify codehour:2-6 --out p --json", kilobytes));
    EXPECT_EQ(run.code, 3) << kilobytes << run.err;
    EXPECT_EQ(run.record()["smt_stopped_by"], "memory-limit") << kilobytes;
  }
  EXPECT_EQ(box.run("lightproof-check p").code, 0);
}

TEST(Limits, ThreadsThatCannotStartAreDoneWithout) {
  for (const char* limit : {"ulimit -v 4000000", "ulimit -v 4000000 -s 8000000"}) {
    const Finished run = Sandbox().run(fmt::format("{}; lightproof solve codehour:2-4 --threads 1024 --json", limit));
    EXPECT_EQ(run.record()["blocks"], 14) << run.err;
  }
}

TEST(Limits, AMillionRowsAreMarkedInUnder300Megabytes) {
  const Sandbox box;
  box.run("{ echo pupil,level,program; seq -f 'pupil %.0f,3-1,1/FX1' 1000000; } > c.csv");
  const Finished run = box.measure("lightproof grade codehour --programs c.csv --out m.csv");
  EXPECT_THAT(run.out, StartsWith("Marked 1000000 programs"));
  EXPECT_EQ(box.run("tail -n 1 m.csv").out, "codehour:3-1,1/FX1,wins,4,4,4,0,1,6,,pupil 1000000\n");
  EXPECT_LT(run.peak_megabytes, 300);
}

TEST(Limits, AFolderIsListedOnceHoweverManyLevelsGoIntoIt) {
  const Sandbox box;
  box.write("a.level", kTinyLevel);
  box.run("strace -f -e trace=openat -o calls lightproof certify $(yes a.level | head -n 50) --smt off --out p");
  EXPECT_EQ(box.list("p").size(), 50);
  EXPECT_EQ(box.run("grep -c O_DIRECTORY calls").out, "1\n");
}

#endif

TEST(Limits, TheCrossCheckOfABoardKeepsTheDeadline) {
  std::mt19937 random(15);
  const LightsBoard board = random_board(random, 7, 7, BoardKind::plane, true);
  EXPECT_THAT(lights_out::solve(board).confirmed_by, ElementsAre("Z3"));
  const std::atomic<bool> pressed = true;
  EXPECT_THAT(lights_out::solve(board, {.effort = {.deadline = Deadline({}, &pressed)}}).confirmed_by, IsEmpty());
}

TEST(Limits, AWideBoardGetsTheSameClaimAsATallOne) {
  const Sandbox box;
  for (const char* board : {"8193x1", "1x8193", "8194x2", "8195x5", "2047x2 --torus"}) {
    const Finished run =
        box.run(fmt::format("lightproof lights-out {} --out c > /dev/null; lightproof-check c", board));
    EXPECT_THAT(run.out, EndsWith("and no fewer\ns VERIFIED\n")) << board;
  }
}

}  // namespace
}  // namespace lightproof::tests

#include "proofs/lower_bound/certify.hpp"

#include "proofs/lower_bound/certifying/conclusion.hpp"
#include "proofs/lower_bound/certifying/journal.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

constexpr const char* kLongCertify = "lightproof certify flash2008:10 --max-blocks 11 --smt off --json";

TEST(Certify, ReportsEveryDisagreement) {
  const Level level = load_level("codehour:3-1");
  for (const Verdict& wrong : {Verdict{5}, Verdict{.unsolvable = true}, Verdict{3, parse_program("1/F1")}}) {
    Verdict searched = solve(level).verdict;
    EXPECT_THROW(reconcile(level, searched, wrong), Disagreement);
  }
  Verdict too_high = {5};
  EXPECT_THROW(reconcile(level, too_high, solve(level).verdict), Disagreement);
}

TEST(Certify, Z3CatchesASearchThatMissesPrograms) {
  const Sandbox box;
  const Level level = load_level("codehour:2-1");
  const Solution missed_the_loops = {{8, parse_program("111/FFFXR")}};
  EXPECT_THROW(conclude(SearchSpace(level, Ties::drop), missed_the_loops, Outputs().reserve(box / "a.cert"), {}),
               Disagreement);
  EXPECT_THAT(box.list("."), IsEmpty());
}

TEST(Certify, ResumesFromSavedCasesWithTheSameCertificate) {
  const Sandbox box;
  const nlohmann::json whole = box.run(fmt::format("{} --out whole", kLongCertify)).record();
  const std::string journal = box.read("whole/10.1-of-1.work");
  // As a kill leaves it: some lines, and part of the next.
  box.write("cut/10.1-of-1.work", journal.substr(0, journal.size() / 2));
  EXPECT_EQ(box.run(fmt::format("{} --out cut", kLongCertify)).code, 3);
  EXPECT_EQ(box.read("cut/10.cert"), box.read("whole/10.cert"));

  const auto frames_done = [&](const std::string& folder) {
    const Level level = load_level("flash2008:10");
    Outputs outputs;
    Journal saved(box / folder / "10.cert", level, {}, outputs);
    return solve(level, {.max_blocks = 11, .journal = &saved}).frames;
  };
  EXPECT_EQ(whole["lower_bound"], 12);
  EXPECT_LT(2 * frames_done("cut"), frames_done("."));
}

TEST(Certify, SurvivesAKillAndAFullDisk) {
  const Sandbox box;
  const std::string command =
      fmt::format("lightproof certify flash2008:10 --max-blocks {} --smt off --out", SANITIZED ? 11 : 13);
  box.run(command + " whole");
  // The first run aims far higher, so that it cannot have ended by itself.
  const Finished killed =
      box.run(replaced(command, "--max-blocks 1", "--max-blocks 2") +
              " broken & until [ -s broken/10.1-of-1.work ]; do sleep 0.002; done; kill -9 $!; wait $!");
  EXPECT_EQ(killed.code, 128 + 9);
  EXPECT_THAT(box.list("broken"), ElementsAre("10.1-of-1.work"));
  box.run(command + " broken");
  EXPECT_EQ(box.read("broken/10.cert"), box.read("whole/10.cert"));

  // A limit on file size stands in for the disk: first the journal meets it, then the certificate.
  for (const int kilobytes : {1, 4}) {
    const Finished full = box.run(fmt::format("trap '' XFSZ; ulimit -f {}; {} full", kilobytes, command));
    EXPECT_EQ(full.code, 2);
    EXPECT_THAT(full.err, HasSubstr("cannot write"));
    EXPECT_THAT(box.list("full"), ElementsAre("10.1-of-1.work"));
  }
  box.run(command + " full");
  EXPECT_EQ(box.read("full/10.cert"), box.read("whole/10.cert"));
}

TEST(Certify, RefusesWorkSavedForAnotherLevel) {
  const Sandbox box;
  box.run(fmt::format("{} --out out", kLongCertify));
  box.write("10.level", replaced(level_text(load_level("flash2008:10")), "1 0 S", "1 1 S"));
  const Finished other = box.run("lightproof certify 10.level --max-blocks 11 --out out");
  EXPECT_EQ(other.code, 2);
  EXPECT_THAT(other.err, HasSubstr("saved for another level"));
}

TEST(Certify, JoinsShardsIntoTheSameCertificate) {
  const Sandbox box;
  box.run(fmt::format("{} --out whole", kLongCertify));
  for (int shard = 1; shard <= 3; ++shard) {
    const nlohmann::json part = box.run(fmt::format("{0} --shard {1}/3 --out {1}", kLongCertify, shard)).record();
    EXPECT_LT(part.at("lower_bound").get<int>(), 12);
    EXPECT_TRUE(part.at("certificate").is_null());
  }
  box.run("mkdir all; cp [123]/* all");
  const Level level = load_level("flash2008:10");
  Outputs outputs;
  Journal joined(box / "all/10.cert", level, {}, outputs);
  EXPECT_LT(2 * solve(level, {.max_blocks = 11, .journal = &joined}).frames, solve(level, {.max_blocks = 11}).frames);
  box.run(fmt::format("{} --out all", kLongCertify));
  EXPECT_EQ(box.read("all/10.cert"), box.read("whole/10.cert"));
}

TEST(Certify, KeepsItsWorkUntilEveryLevelIsSettled) {
  if (SANITIZED) GTEST_SKIP() << "level 2-4 is too slow there";
  const Sandbox box;
  const std::string command = "lightproof certify codehour:2-4 --smt off --out out --max-blocks 14 ";
  box.run(command + "flash2008:12");
  EXPECT_THAT(box.list("out"), Contains("2-4.1-of-1.work"));
  box.run(command + "--shard 1/2; " + command + "--shard 2/2");
  EXPECT_THAT(box.list("out"), Contains("2-4.1-of-1.work"));
  box.run(command);
  EXPECT_THAT(box.list("out"), Not(Contains(StartsWith("2-4.1"))));
}

TEST(Certify, TheRecipeForGnuParallelEndsVerified) {
  const Finished run =
      Sandbox().run("HOME=$PWD \"$SOURCE/recipes/gnu-parallel.sh\" flash2008:10 11 3 'my out' --jobs 2");
  EXPECT_EQ(run.code, 0) << run.err;
  EXPECT_THAT(run.out, EndsWith("fewer than 12\ns VERIFIED\n"));
}

TEST(Certify, TheRecipeForSlurmQuotesNamesForAnyShell) {
  const Sandbox box;
  box.write("étage's.level", kTinyLevel);
  // Stands in for Slurm, which runs each job with /bin/sh.
  box.write(
      "sbatch",
      "#!/bin/sh\nwhile [ \"$1\" != --wrap ]; do shift; done\nSLURM_ARRAY_TASK_ID=1 sh -c \"$2\" >> log\necho 1\n");
  const Finished run =
      box.run(R"(chmod +x sbatch; PATH=$PWD:$PATH LC_ALL=C "$SOURCE/recipes/slurm.sh" *.level 5 1 "é 1")");
  EXPECT_EQ(run.code, 0) << run.err;
  EXPECT_THAT(box.read("log"), EndsWith("fewer than 2\ns VERIFIED\n"));
}

TEST(Certify, KeepsAStrongerCertificateAndTellsNamesApart) {
  const Sandbox box;
  box.run("lightproof certify codehour:3-3 codehour:3-3 --smt off --out out");
  EXPECT_THAT(box.list("out"), ElementsAre("3-3.cert", "3-3~2.cert"));
  EXPECT_THAT(box.run("lightproof certify codehour:3-3 --smt off --max-blocks 4 --out out").err, HasSubstr("was kept"));
  EXPECT_THAT(box.read("out/3-3.cert"), HasSubstr("claim: optimal 8"));
}

}  // namespace
}  // namespace lightproof::tests

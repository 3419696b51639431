#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(RunCommand, GivesResultBlocksAndPeriods) {
  const Sandbox box;
  for (const auto& [program, result, periods, code] : std::vector<std::tuple<std::string, std::string, int, int>>{
           {"1/J22L1/RJXF", "wins", 22, 0}, {"FX", "ends", 0, 1}, {"1/L1", "loops", 4, 1}}) {
    const Finished run = box.run("lightproof run codehour:2-6 --json " + program);
    EXPECT_EQ(run.code, code);
    EXPECT_EQ(run.record()["result"], result);
    EXPECT_EQ(run.record()["periods"], periods);
    EXPECT_EQ(run.record()["blocks"], parse_program(program).blocks());
  }
}

TEST(RunCommand, DrawsEachPeriod) {
  const Sandbox box;
  box.write("a.level", "start: 0 0 E\ngrid:\n0 0* 0* 0*");
  box.write("mine.txt", "MAIN:\nforward\nP1\nPROC1:\nlight\nforward\nP1\n");
  EXPECT_THAT(
      box.run("lightproof run a.level mine.txt --trace").out,
      EndsWith("Start\n >0   0*  0*  0*\n\nLead-in: 'F', 0 of 3 lit\n  0  >0*  0*  0*\n\n"
               "Period 1: 'XF', 1 of 3 lit\n  0   0@ >0*  0*\n\nPeriod 2: 'XF', 2 of 3 lit\n  0   0@  0@ >0*\n\n"
               "Period 3: 'X', 3 of 3 lit\n  0   0@  0@ >0@\n\na: F1/XF1 (5 blocks) wins in period 3.\n"));
}

TEST(SolveCommand, TotalsCodeHour) {
  EXPECT_THAT(Sandbox().run("lightproof solve codehour").out, ::testing::ContainsRegex("total +20 optimal +173 "));
}

TEST(SolveCommand, PrintsOneObjectALevelAndExitsWithTheHighestCode) {
  const Sandbox box;
  box.write("walled.level", "start: 0 0 E\ngrid:\n0 5*");
  for (const char* engine : {"search", "smt"}) {
    const Finished run = box.run(fmt::format(
        "lightproof solve codehour:3-1 codehour:2-6 walled.level --max-blocks 5 --json --engine {}", engine));
    EXPECT_EQ(run.code, 3);
    EXPECT_EQ(run.err, "");
    std::vector<std::string> rows;
    for (const auto& row : run.records())
      rows.push_back(nlohmann::json{row["name"], row["status"], row["lower_bound"], row["blocks"]}.dump());
    EXPECT_THAT(rows, ElementsAre(R"(["3-1","optimal",4,4])", R"(["2-6","bounded",6,null])",
                                  R"(["walled","unsolvable",null,null])"));
  }
  EXPECT_EQ(box.run("lightproof solve walled.level codehour:1-1").code, 1);
}

TEST(SolveCommand, ListsEveryOptimalProgramWithItsPeriods) {
  const nlohmann::json result = Sandbox().run("lightproof solve codehour:2-6 --all --json").record();
  EXPECT_EQ(result["count"], result["programs"].size());
  std::set<int> periods;
  for (const auto& one : result["programs"]) periods.insert(one["periods"].get<int>());
  EXPECT_THAT(periods, ElementsAre(22, 23));  // as Hou and others report
}

TEST(SolveCommand, CtrlCGivesTheBoundSoFar) {
  const Sandbox box;
  for (const char* command :
       {"solve flash2008:10", "solve flash2008:10 --engine smt", "certify flash2008:10 --out out"}) {
    const Finished run =
        box.run(fmt::format("timeout --preserve-status -s INT {} lightproof {} --json", SANITIZED ? 2 : 0.7, command));
    EXPECT_EQ(run.code, 3) << command;
    EXPECT_EQ(run.record()["status"], "bounded");
    EXPECT_EQ(run.record()["stopped_by"], "interrupt");
  }
  EXPECT_EQ(box.run("lightproof-check out").code, 0);
}

TEST(SolveCommand, EstimatesTheNextSize) {
  EXPECT_GT(Sandbox()
                .run("lightproof solve flash2008:10 --max-blocks 10 --json")
                .record()
                .at("next_size_seconds")
                .get<double>(),
            0);
}

TEST(CertifyCommand, ShowsHowFarZ3Got) {
  const Sandbox box;
  const std::string command = "lightproof certify codehour:3-3 --json --out out ";
  EXPECT_EQ(box.run(command).record()["smt_lower_bound"], 8);
  EXPECT_EQ(box.run(command).record()["certificate"], "out/3-3.cert");
  EXPECT_TRUE(box.run(command + "--smt off").record()["smt_lower_bound"].is_null());
  const Finished short_budget = box.run(command + "--smt-budget 20000");
  EXPECT_EQ(short_budget.code, 0);
  EXPECT_LT(short_budget.record().at("smt_lower_bound").get<int>(), 8);
  EXPECT_EQ(short_budget.record()["smt_stopped_by"], "budget");
  EXPECT_EQ(box.run("lightproof certify codehour:2-4 --out out --smt full --memory-limit 1").code, 3);
}

TEST(CertifyCommand, WritesTheSameFilesOnAnyThreads) {
  const Sandbox box;
  EXPECT_EQ(
      box.run("for n in 1 4; do lightproof certify codehour --smt off --threads $n --out $n; done; diff -r 1 4").code,
      0);
}

TEST(CommandLine, NamesTheCauseOfBadUsage) {
  const Sandbox box;
  box.write("bad.level", "start: 0 0 E\ngrid:\n0 x");
  for (const auto& [arguments, cause] :
       std::map<std::string, std::string>{{"slove codehour", "did you mean 'solve'?"},
                                          {"solve bad.level", "bad.level:3: bad tile 'x'"},
                                          {"solve codehour --threads 0", "--threads"},
                                          {"solve codehour --max-blocks -1", "--max-blocks"},
                                          {"solve codehour --time-limit soon", "--time-limit"},
                                          {"solve codehour --time-limit nan", "--time-limit"},
                                          {"solve codehour --vector mmx", "no vector path 'mmx'"},
                                          {"solve codehour --all --engine smt", "need the search engine"},
                                          {"certify codehour", "--out"},
                                          {"certify codehour --out o --shard 1/2", "--max-blocks"},
                                          {"certify codehour --out o --shard 3/2 --max-blocks 3", "K from 1 to M"},
                                          {"certify codehour:1-1 --out bad.level", "bad.level"},
                                          {"run codehour:1-1 FQ", "character 2"},
                                          {"run codehour:1-1 FFFX", "3 slots"}}) {
    const Finished run = box.run("lightproof " + arguments);
    EXPECT_EQ(run.code, 2) << arguments;
    EXPECT_EQ(run.out, "") << arguments;
    EXPECT_THAT(run.err, HasSubstr(cause)) << arguments;
  }
}

TEST(CommandLine, ShowsABarOnATerminalAndEachProvedSizeInTheLogOfALongRun) {
  const Sandbox box;
  EXPECT_EQ(box.run("lightproof solve codehour:2-6").err, "");
  const Finished logged = box.run("lightproof solve flash2008:10 --time-limit 3 --json");
  const int proved = logged.record().at("lower_bound").get<int>() - 1;
  EXPECT_EQ(content_lines(logged.err).size(), proved);
  EXPECT_THAT(logged.err,
              HasSubstr(fmt::format("10: search has proved that no program of up to {} blocks wins", proved)));
  const std::string command = "lightproof solve flash2008:10 --time-limit 1";
  EXPECT_THAT(box.run("script -qc '" + command + "' /dev/null").out,
              ::testing::ContainsRegex("10: search at [0-9]+ blocks"));
}

TEST(LevelCommands, ConvertAndShow) {
  const Sandbox box;
  EXPECT_EQ(box.run("lightproof convert codehour --out m.json && lightproof convert m.json --out back").code, 0);
  EXPECT_EQ(puzzle_of(load_level(box / "back/m:11.level")), puzzle_of(load_level("codehour:2-4")));
  EXPECT_THAT(box.run("lightproof show m.json:1").out,
              StartsWith("m:1: 3x3, 1 light, toggle, slots 12 0 0, FLRX\n  0*  0   0\n  .   .   0\n >0   0   0\n"));
}

TEST(Completion, OffersCommandsOptionsAndValues) {
  const Sandbox box;
  const auto offered = [&](const std::string& line) {
    return box
        .run(fmt::format(
            "source \"$SOURCE/scripts/completion.bash\"; COMP_WORDS=({}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n"
            "_lightproof \"${{COMP_WORDS[0]}}\" '' \"${{COMP_WORDS[-2]}}\"; echo \"${{COMPREPLY[@]}}\"",
            line))
        .out;
  };
  EXPECT_EQ(offered("lightproof ce"), "certify\n");
  EXPECT_EQ(offered("lightproof solve --max"), "--max-blocks\n");
  EXPECT_EQ(offered("lightproof certify --smt ''"), "off budget full\n");
  EXPECT_EQ(offered("lightproof solve co"), "codehour\n");
  EXPECT_EQ(offered("lightproof-check --le"), "--level\n");
}

}  // namespace
}  // namespace lightproof::tests

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// In the games' form: a row of four lights behind an elevator, and gold for so many blocks.
std::string game_map(int gold) {
  return fmt::format(
      R"([{{"direction": 1, "position": {{"x": 0, "y": 0}}, "medals": {{"gold": {}, "silver": 20, "bronze": 30}},
    "map": [[{{"h": 1, "t": "e"}}, {{"h": 3, "t": "l"}}, {{"h": 3, "t": "l"}}, {{"h": 3, "t": "l"}}, {{"h": 3, "t": "l"}}]]}}])",
      gold);
}

TEST(Set, ReplacesAndRemovesLinesInEveryCommand) {
  const Sandbox box;
  EXPECT_EQ(box.run("lightproof solve codehour:3-1 --set slots=none --set repeat=9 --json").record()["blocks"], 3);
  EXPECT_EQ(box.run("lightproof run --set ' Repeat = 9' --set slots=3 codehour:3-1 '6(FX)'").code, 0);
  EXPECT_THAT(box.run("lightproof show codehour:3-1 --set recursion=no --set jump-down=one").out,
              HasSubstr("no recursion, jumps down by one"));
  box.write("c.csv", "level,program\n3-1,9(FX)\n3-1,1/FX1\n");
  const auto marks =
      box.run("lightproof grade codehour:3-1 --set slots=none --game haan --programs c.csv --json").records();
  EXPECT_EQ(marks.at(0)["optimum"], 3);
  EXPECT_THAT(marks.at(1)["reason"].get<std::string>(), HasSubstr("the rule is 'repeat'"));
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--set repeat=100", "from 2 to 99"},
           {"--set repeet=5", "did you mean 'repeat'"},
           {"--set slots", "KEY=VALUE"},
           {"--game haan", "--set slots=none"},
           {"--set slots=none --set repeat=5 --set procedures=1", "never both"},
           {"--game hann", "haan, ed2k, correa"},
           {"--set start=9,9,N", "off the map"},
           {"--set start=none", "cannot do without"},
           {"--set teleports=1", "not modelled"}}) {
    const Finished refused = box.run("lightproof solve codehour:3-1 " + options);
    EXPECT_EQ(refused.code, 2) << options;
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
}

TEST(Game, SurvivesConversionBothWays) {
  const Sandbox box;
  box.write("m.json", game_map(3));
  ASSERT_EQ(box.run("lightproof convert m.json --game haan --set requires=loop --out a.level && "
                    "lightproof convert a.level --out b.json && lightproof convert b.json --set name=m:0 --out b.level")
                .code,
            0);
  EXPECT_THAT(box.read("a.level"), AllOf(HasSubstr("repeat: 99\n"), HasSubstr("par: 3\n"), HasSubstr("1^ 3*")));
  EXPECT_EQ(box.read("b.level"), box.read("a.level"));
  EXPECT_EQ(box.run("lightproof convert m.json --out c.level >&2; lightproof solve c.level --game correa --json")
                .record()["rules"]["max_procedures"],
            4);
}

TEST(Audit, JudgesGoldMedalsOnlyUnderAGamesRules) {
  const Sandbox box;
  const auto audited = [&](int gold, const std::string& options) {
    box.write("m.json", game_map(gold));
    return box.run("lightproof audit m.json " + options);
  };
  EXPECT_EQ(audited(1, "").code, 2);
  EXPECT_THAT(audited(1, "").err, HasSubstr("haan, ed2k, correa"));
  EXPECT_THAT(audited(3, "--game haan --strict").out,
              AllOf(HasSubstr("passes"), HasSubstr("gold medal of 3 is the optimum")));
  EXPECT_EQ(audited(3, "--game ed2k").code, 1);
  EXPECT_THAT(audited(3, "--game ed2k").out, HasSubstr("gold medal of 3 cannot be met"));
  EXPECT_EQ(audited(4, "--game haan").code, 0);
  EXPECT_THAT(audited(4, "--game haan").out, HasSubstr("can be beaten: 5(FX) wins with 3 blocks"));
  EXPECT_EQ(audited(4, "--game haan --strict --json").record()["faults"][0]["kind"], "par-too-high");
}

TEST(Audit, ShowsAProgramThatDoesWithoutWhatIsRequired) {
  const Sandbox box;
  const auto evasion = [&](const std::string& lines) {
    box.write("a.level", lines + "\nstart: 0 0 E\ngrid:\n0* 0* 0* 0* 0* 0* 0* 0*");
    const nlohmann::json result = box.run("lightproof audit a.level --json").record();
    return result["audit"] == "passes" ? "none" : result.at("faults").at(0).at("program").get<std::string>();
  };
  EXPECT_EQ(evasion("requires: loop procedure\npar: 7"), "none");
  EXPECT_EQ(parse_program(evasion("requires: loop\npar: 8")).blocks(), 8);
  EXPECT_EQ(evasion("requires: loop\nslots: 2 5"), "none");
  EXPECT_EQ(evasion("requires: procedure\nslots: 14 3"), "none");
  EXPECT_EQ(evasion("requires: procedure\nslots: 15 3"), "XFXFXFXFXFXFXFX");
  EXPECT_EQ(evasion("requires: two-procedures\nslots: 1 2 2"), "none");
  EXPECT_EQ(evasion("requires: two-procedures\nslots: 1 2 3"), "2//XF2");
  EXPECT_EQ(evasion("requires: loop\nrepeat: 9\nslots: 14"), "none");
  EXPECT_EQ(evasion("requires: loop\nrepeat: 9"), "XFXFXFXFXFXFXFX");
  EXPECT_EQ(box.run("lightproof audit flash2008:10 --set requires=loop --set par=17 --time-limit 0.2").code, 3);
}

TEST(Design, KeepsOnlyLevelsThatMeetWhatIsRequired) {
  const Sandbox box;
  ASSERT_EQ(
      box.run("lightproof design --size 5x5 --blocks 9 --periods 6 --requires loop,two-procedures --out a.level").code,
      0);
  EXPECT_THAT(box.read("a.level"), HasSubstr("requires: loop two-procedures\n"));
  EXPECT_EQ(box.run("lightproof audit a.level --strict").code, 0);
  EXPECT_EQ(box.run("lightproof solve a.level --set procedures=1 --max-blocks 9").code, 3);
}

TEST(Within, ListsLongerProgramsAndMergesNames) {
  const Sandbox box;
  box.write("a.level", "commands: F X 1 2\nstart: 0 0 E\ngrid:\n0 0*");
  const auto listed = [&](const std::string& options) {
    std::vector<std::string> programs;
    const nlohmann::json result = box.run("lightproof solve a.level --json " + options).record();
    for (const nlohmann::json& one : result.at("programs"))
      programs.push_back(fmt::format("{} {}", one["blocks"].get<int>(), one["program"].get<std::string>()));
    EXPECT_EQ(result["count"], programs.size());
    return programs;
  };
  EXPECT_THAT(listed("--within 0"), ElementsAre("2 FX"));
  EXPECT_THAT(listed("--within 1 --merge-names"),
              ElementsAre("2 FX", "3 1/FX", "3 1FX", "3 1X/F", "3 F1/X", "3 F1X", "3 FFX", "3 XFX"));
  EXPECT_EQ(listed("--within 1").size(), 13);
}

TEST(Steps, TellThePoseTheCallsTheLightsAndBlockedMoves) {
  const Sandbox box;
  box.write("a.level", "start: 0 0 E\ngrid:\n0^ 2* 2*");
  const auto steps = box.run("lightproof run a.level 'F1/21/XF' --steps").records();
  ASSERT_EQ(steps.size(), 13);
  EXPECT_EQ(steps[0]["blocked"], true);
  EXPECT_EQ(steps[3]["height"], 2);
  EXPECT_EQ(steps[4], nlohmann::json::parse(R"({"name": "a", "step": 5, "block": "F", "routine": "P2", "position": 1,
    "calls": ["MAIN", "P1", "P2"], "rounds": [], "period": 1, "x": 1, "y": 0, "facing": "E", "height": 2,
    "blocked": false, "lit": 0, "lights": []})"));
  EXPECT_EQ(steps[11]["lights"], nlohmann::json::parse("[[1, 0], [2, 0]]"));
  EXPECT_EQ(steps[11]["calls"], steps[4]["calls"]);
  EXPECT_EQ(steps[12]["result"], "wins");
  EXPECT_EQ(box.run("lightproof run a.level --set repeat=3 '2(3(X)L)' --steps").records().at(8)["rounds"],
            nlohmann::json::parse("[2, 2]"));
}

TEST(Shards, OfEachEngineJoinToTheSameCertificate) {
  for (const char* options : {"--set slots=none --set repeat=9 --max-blocks 8",
                              "--set slots=none --set procedures=4 --set commands=FLJX1234 --max-blocks 12",
                              "--max-blocks 10", "--set slots=none --set repeat=2 --max-blocks 7"}) {
    if (SANITIZED && !std::string_view(options).ends_with("10")) continue;
    SCOPED_TRACE(options);
    const Sandbox box;
    Level level = load_level("flash2008:10");
    level.rules.commands = {};
    level.tiles[level.index(level.start.x, level.start.y)].elevator =
        std::string_view(options).ends_with("10") || std::string_view(options).ends_with("7");
    box.write("a.level", level_text(level));
    const std::string certify = fmt::format("lightproof certify a.level {} --smt off --json", options);
    for (const int shard : {1, 2})
      EXPECT_EQ(box.run(fmt::format("{} --shard {}/2 --out p", certify, shard)).record().value("stopped_by", ""),
                shard == 1 ? "shard" : "max-blocks");
    const nlohmann::json whole = box.run(certify + " --out q").record();
    EXPECT_LT(box.run(certify + " --out p").record()["runs"].get<double>(), whole["runs"].get<double>() / 2);
    EXPECT_EQ(box.read("p/10.cert"), box.read("q/10.cert"));
    EXPECT_THAT(
        box.run("for k in 1 2; do lightproof-check p --shard $k/2 --receipts r; done; lightproof-check p --receipts r")
            .out,
        ContainsRegex("PARTIAL.*PARTIAL.*VERIFIED"));
  }
}

}  // namespace
}  // namespace lightproof::tests

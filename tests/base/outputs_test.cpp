// No command destroys what the user had.
#include "base/outputs.hpp"

#include "base/workers.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

constexpr const char* kMapWithMedals = R"([{"direction": 1, "position": {"x": 0, "y": 0}, "hint": ["F"],
  "map": [[{"h": 1, "t": "b"}, {"h": 1, "t": "l"}]], "medals": {"gold": 2, "silver": 7, "bronze": 9}}])";

void write_inputs(const Sandbox& box) {
  box.write("A.level", kTinyLevel);
  box.write("b.txt", "010\n111\n010\n");
  box.write("c.csv", "level,program\nA,FX\n");
  box.write("dir/ada.txt", "Stage: A\nMAIN:\nforward\nlight\n");
  box.write("m.json", kMapWithMedals);
}

TEST(Outputs, NeverReplaceAnInputNorEachOther) {
  const Sandbox box;
  write_inputs(box);
  box.run("ln -s A.level link; ln A.level hard; ln -s . here; ln -s x ahead; mkdir p; cp A.level p/A.cert");
  const std::string everything = "find . -type f | sort | xargs cksum";
  const std::string before = box.run(everything).out;
  for (const char* arguments :
       {"report A.level --out A.level", "report A.level --out link", "report A.level --out hard",
        "report . --out here/dir/../A.level", "report m.json:0 --out m.json", "lights-out b.txt --out b.txt",
        "lights-out b.txt --image ./b.txt", "grade A.level --programs c.csv --out A.level",
        "grade A.level --programs c.csv --summary c.csv", "grade A.level --programs dir --out dir/ada.txt",
        "grade A.level --programs c.csv --out /dev/stdout >> c.csv", "convert . --out .", "convert m.json --out m.json",
        "certify p/A.cert --out p", "grade A.level --programs c.csv --out s.csv --summary ./s.csv",
        "lights-out b.txt --out x --image x", "lights-out b.txt --out x --image ahead"}) {
    const Finished run = box.run(fmt::format("lightproof {}", arguments));
    EXPECT_EQ(run.code, 2) << arguments;
    EXPECT_THAT(run.err, ContainsRegex("is an input|two outputs")) << arguments;
    EXPECT_EQ(box.run(everything).out, before) << arguments;
  }
}

TEST(Outputs, KeepAProofAboutAnotherLevel) {
  const Sandbox box;
  box.write("a/mine.level", kTinyLevel);
  box.write("b/mine.level", replaced(kTinyLevel, "0 0*", "0 0 0*"));
  box.run("lightproof certify a/mine.level --out p --max-blocks 0; lightproof certify a/mine.level --out p");
  EXPECT_THAT(box.list("p"), ElementsAre("mine.cert"));
  EXPECT_THAT(box.run("lightproof certify b/mine.level --out p").err, HasSubstr("kept as p/mine.cert.~1~"));
  EXPECT_EQ(box.run("lightproof-check p/mine.cert --level b/mine.level").code, 0);
  EXPECT_EQ(box.run("lightproof-check p/mine.cert.~1~ --level a/mine.level").code, 0);
  EXPECT_EQ(box.run("lightproof certify a/mine.level --out p --json").record()["backup"], "p/mine.cert.~2~");
}

TEST(Outputs, KeepTheStrongerProofAboutABoard) {
  const Sandbox box;
  box.run("lightproof lights-out 39x39 --out n.cert --any; lightproof lights-out 39x39 --out n.cert");
  EXPECT_THAT(box.run("lightproof lights-out 39x39 --out n.cert --time-limit 0").err, HasSubstr("was kept"));
  EXPECT_THAT(box.read("n.cert"), HasSubstr("claim: fewest 561"));
  EXPECT_THAT(box.list("."), ElementsAre("n.cert"));
}

TEST(Outputs, OfEveryCommandKeepWhatWasThereUnlessItIsTheSame) {
  for (const char* arguments :
       {"convert A.level --out old.json", "report A.level --out old.json",
        "grade A.level --programs c.csv --out old.json", "lights-out b.txt --out old.json",
        "lights-out b.txt --image old.json", "design --size 3x3 --blocks 4 --round 1 --out old.json",
        "theorem zero-turn --bound 1 --max-grid 3x1 --max-body 2 --out old.json"}) {
    const Sandbox box;
    write_inputs(box);
    box.run("cp m.json old.json; chmod 600 old.json");
    const std::string command = fmt::format("lightproof {}", arguments);
    EXPECT_THAT(box.run(command).err, HasSubstr("kept as old.json.~1~")) << arguments;
    EXPECT_EQ(box.run(command).err, "") << arguments;
    EXPECT_EQ(box.read("old.json.~1~"), kMapWithMedals) << arguments;
    EXPECT_NE(box.read("old.json"), kMapWithMedals) << arguments;
    EXPECT_EQ(box.run("stat -c %a old.json*").out, "600\n600\n") << arguments;
  }
}

TEST(Outputs, GoThroughALink) {
  const Sandbox box;
  box.write("far/kept.txt", "old");
  box.run("ln -s far/kept.txt link");
  Outputs().reserve(box / "link").write("new");
  EXPECT_TRUE(std::filesystem::is_symlink(box / "link"));
  EXPECT_EQ(box.read("far/kept.txt") + box.read("far/kept.txt.~1~"), "newold");
}

TEST(Outputs, AppendToAStream) {
  const Sandbox box;
  write_inputs(box);
  box.write("log", "before\n");
  box.run("lightproof grade A.level --programs c.csv --out /dev/stdout >> log");
  box.run("lightproof grade A.level --programs c.csv --summary /dev/fd/3 3>> log");
  EXPECT_THAT(box.read("log"),
              ContainsRegex("^before\nlevel,program,.*\nA,FX,wins,.*Marked 1 program.*\nlevel,status,"));
}

TEST(Outputs, AreWrittenThoughNobodyReadsWhatIsPrinted) {
  const Sandbox box;
  write_inputs(box);
  // A pipe whose reader has left before anything is printed.
  const Finished run = box.run(R"(exec > >(true); wait $!
    lightproof lights-out 9x9 --out c --image i.png; lightproof grade A.level --programs c.csv --json --out m.csv
    lightproof certify codehour:1-1 codehour:1-2 --out p; lightproof report A.level --json --out r.html
    lightproof theorem zero-turn --bound 1 --max-grid 3x1 --max-body 2 --out t; lightproof lights-out 2x2 3x3 --out many
    ls c i.png m.csv p/1-2.cert r.html t many/3x3.cert > /dev/null)");
  EXPECT_EQ(run.code, 0);
  EXPECT_EQ(run.err, "");
}

// Threads have the same process id, as processes in two containers can.
TEST(Outputs, FromTwoWritersAtOnceEachAppearWhole) {
  const Sandbox box;
  const Output file = Outputs().reserve(box / "a.cert");
  for_each_task(60, 4,
                [&](size_t task) { file.write(std::string(100'000, task % 2 == 0 ? 'a' : 'b'), OldFile::replace); });
  EXPECT_THAT(box.list("."), ElementsAre("a.cert"));
  EXPECT_THAT(box.read("a.cert"), ::testing::AnyOf(std::string(100'000, 'a'), std::string(100'000, 'b')));
}

TEST(Outputs, OnlyOurOwnNotesAreRemoved) {
  const Sandbox box;
  box.write("p/1-1.work", "notes\n");
  box.write("p/1-1.1-of-1.work", "notes\n");
  box.write("10.level", kTinyLevel);
  box.run("lightproof certify flash2008:10 --max-blocks 11 --smt off --out p");
  EXPECT_EQ(box.run("lightproof certify codehour:1-1 10.level --out p").code, 0);
  EXPECT_THAT(box.list("p"),
              ElementsAre("1-1.1-of-1.work", "1-1.cert", "1-1.work", "10.1-of-1.work", "10.cert", "10.cert.~1~"));

  box.write("q/10.1-of-1.work", "notes\n");
  EXPECT_THAT(box.run("lightproof certify flash2008:10 --max-blocks 11 --out q").err, HasSubstr("not saved work"));
  EXPECT_EQ(box.read("q/10.1-of-1.work"), "notes\n");
}

TEST(Outputs, AnInterruptedReportNamesWhatItLeavesOut) {
  const Sandbox box;
  box.write("r.html", "complete");
  const Finished run = box.run(
      fmt::format("timeout --preserve-status -s INT {} lightproof report flash2008:10 codehour:3-3 --out r.html",
                  SANITIZED ? 2 : 0.7));
  EXPECT_EQ(run.code, 3);
  EXPECT_EQ(box.read("r.html.~1~"), "complete");
  EXPECT_THAT(box.read("r.html"), HasSubstr("3-3: the run was interrupted before it"));
}

TEST(Convert, KeepsMedalsAndGivesThemToAMapWithNone) {
  const Sandbox box;
  write_inputs(box);
  box.write("par.level", std::string("par: 8\n") + kTinyLevel);
  box.run(
      "lightproof convert m.json --out m.level; lightproof convert m.json m.level par.level A.level --out new.json");
  const auto maps = nlohmann::json::parse(box.read("new.json"));
  std::vector<std::string> medals;
  for (const auto& map : maps) medals.push_back(map.at("medals").dump());
  EXPECT_THAT(medals, ElementsAre(R"({"bronze":9,"gold":2,"silver":7})", R"({"bronze":9,"gold":2,"silver":7})",
                                  R"({"bronze":12,"gold":8,"silver":10})", R"({"bronze":4,"gold":2,"silver":3})"));
  EXPECT_EQ(maps[0].at("hint").dump(), R"(["F"])");
  EXPECT_EQ(box.run("lightproof certify m.level --out p && lightproof-check p --level m.level").code, 0);
}

}  // namespace
}  // namespace lightproof::tests

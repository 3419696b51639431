// Ordinary files are read rightly, and one bad part does not stop the rest.
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(Inputs, ThatAreNotUtf8AreRefusedByEveryReaderWithTheLine) {
  const Sandbox box;
  box.write("c.csv", "pupil,level,program\r\nZo\xEB,3-1,1/FX1\r\n");
  const Finished sheet = box.run("lightproof grade codehour --programs c.csv");
  EXPECT_EQ(sheet.code, 2);
  EXPECT_EQ(sheet.err, "lightproof: c.csv:2: not UTF-8 text; save as CSV UTF-8\n");
  for (const char* arguments : {"solve c.csv", "lights-out c.csv", "run codehour:1-1 c.csv"}) {
    EXPECT_THAT(box.run(fmt::format("lightproof {}", arguments)).err, HasSubstr("c.csv:2: not UTF-8 text"))
        << arguments;
  }
}

TEST(Inputs, AWorkbookIsNeitherReadNorWritten) {
  const Sandbox box;
  box.write("in.xlsx", std::string("PK\3\4\24\0\6\0", 8));
  box.write("c.csv", "level,program\n3-1,1/FX1\n");
  for (const char* arguments : {"in.xlsx", "c.csv --out m.xlsx", "c.csv --summary m.ODS"}) {
    const Finished run = box.run(fmt::format("lightproof grade codehour --programs {}", arguments));
    EXPECT_EQ(run.code, 2) << arguments;
    EXPECT_THAT(run.err, HasSubstr("save as CSV")) << arguments;
  }
  EXPECT_THAT(box.list("."), ElementsAre("c.csv", "in.xlsx"));
}

TEST(Inputs, ABadMapOrLevelIsNamedAndTheRestAreServed) {
  const Sandbox box;
  const std::string map = R"({"direction": 1, "position": {"x": 0, "y": 0}, "map": [[{"h": 1, "t": "l"}]]})";
  box.write("m.json", fmt::format("[{0}, {1}, {0}]", map, replaced(map, R"("h": 1,)", "")));
  box.write("dir/a.level", "start: 0 0 E\ngrid:\n0 x");
  box.write("dir/b.level", kTinyLevel);
  for (const char* command :
       {"solve", "show", "audit", "certify --out p", "report --out r.html", "convert --out new"}) {
    const Finished run = box.run(fmt::format("lightproof {} m.json dir --json", command));
    EXPECT_EQ(run.code, 2) << command;
    EXPECT_EQ(run.records().size(), 3) << command;
    EXPECT_THAT(run.err,
                AllOf(HasSubstr("map m:1: row 0, column 0: 'h' is missing"), HasSubstr("a.level:3: bad tile")));
  }
  EXPECT_EQ(box.run("lightproof solve m.json:2 dir:b").code, 0);
  box.write("c.csv", "level,program\nm:2,X\n");
  const Finished marked = box.run("lightproof grade m.json --programs c.csv --json");
  EXPECT_EQ(std::pair(marked.code, marked.record().at("result").get<std::string>()), std::pair(2, std::string("wins")));
}

TEST(Inputs, MayHaveBracketsAndCommasInTheirNames) {
  const Sandbox box;
  box.write("[old]/a.level", kTinyLevel);
  box.write("[a,b]", "1\n");
  EXPECT_EQ(box.run("lightproof solve '[old]' --json codehour:1-1").records().size(), 2);
  EXPECT_EQ(box.run("lightproof lights-out '[a,b]'").code, 0);
}

TEST(Inputs, WithNoRowThatCanBePlayedAreAnError) {
  const Sandbox box;
  box.write("c.csv", "level,program\n9-9,FX\n");
  EXPECT_EQ(box.run("lightproof grade codehour --programs c.csv").code, 2);
}

}  // namespace
}  // namespace lightproof::tests

#include "teaching/class_table.hpp"
#include "teaching/csv.hpp"
#include "teaching/submissions.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

std::vector<std::string> fields(const Finished& run, const std::vector<std::string>& keys) {
  std::vector<std::string> rows;
  for (const auto& record : run.records()) {
    nlohmann::json row;
    for (const std::string& key : keys) row.push_back(record.at(key));
    rows.push_back(row.dump());
  }
  return rows;
}

TEST(Grade, MarksEachRowAndGoesOnPastBadOnes) {
  const Sandbox box;
  box.write("c.csv",
            "pupil,level,program,result\nA,3-1,1/FX1,x\nB,codehour:2-1,111/fffsr,y\nC,3-1,1/F1,\nD,3-1,FX,\nE,3-9,1/"
            "FX1,\nF,3-1,1/FQ,\nG,3-1\n");
  const Finished run = box.run("lightproof grade codehour --programs c.csv --json --summary s.csv");
  EXPECT_EQ(run.code, 0);
  EXPECT_THAT(fields(run, {"pupil", "result", "blocks", "optimum", "spare"}),
              ElementsAre(R"(["A","wins",4,4,0])", R"(["B","wins",8,7,1])", R"(["C","loops",3,4,null])",
                          R"(["D","error",2,4,null])", R"(["E","error",4,null,null])", R"(["F","error",null,4,null])",
                          R"(["G","error",null,4,null])"));
  EXPECT_EQ(run.record()["input_result"], "x");
  EXPECT_THAT(fields(run, {"reason"}),
              ElementsAre(R"([""])", R"([""])", HasSubstr("at column 6, row 1, facing E, with 6 of 6 lights dark"),
                          HasSubstr("c.csv:5: program 'FX': MAIN has 2 blocks"), HasSubstr("unknown level '3-9'"),
                          HasSubstr("unknown block"), HasSubstr("no program")));
  EXPECT_THAT(box.read("s.csv"), HasSubstr("\ncodehour:3-1,optimal,4,4,5,1,1,0,4,4.0,"));
}

TEST(Grade, ShowsMoreProceduresBeatingTheOptimum) {
  const Sandbox box;
  box.write("a.level", R"(commands: F L X 1 2
start: 3 3 N
grid:
.  0  0  0  0  0  .
0  0  0  0  0  0  0
0  0  .  0  0* 0* 0
0* 0  0  0  0  0* 0
0  0* 0* 0* 0* 0* 0*
0* 0* 0  0* 0* 0* 0
.  0  .  0  0  0  .)");
  box.write("c.csv", "level,program\na,1/22F21/33F3/LFX\n");
  const Finished run = box.run("lightproof grade a.level --programs c.csv --json --time-limit 99");
  EXPECT_EQ(run.code, 0);
  EXPECT_THAT(fields(run, {"result", "blocks", "optimum", "spare", "reason"}),
              ElementsAre(R"(["wins",13,14,-1,"with 3 procedures, it is shorter than any program with two"])"));
}

TEST(Grade, ReadsTablesAsSpreadsheetsSaveThem) {
  const auto read = [](const std::string& csv) {
    std::vector<std::string> rows;
    parse_submissions(csv, "c.csv", LevelIndex()).for_each([&](const Submission& row) {
      rows.push_back(fmt::format("{}|{}|{}", row.level, row.program ? program_text(*row.program) : "?",
                                 fmt::join(row.others, "|")));
    });
    return rows;
  };
  for (const char* csv : {"level,program,name\n3-1,1/FX1,\"Li, Bo\"\n",
                          "Class 7b;;\r\n;;\r\nName;LEVEL ;Program;;\r\n\r\nLi, Bo;\"3-1\"; 1/fx1 ;;\r\n;;;\r\n",
                          "level\tprogram\tname\r3-1\t\"MAIN:\nP1\nPROC1:\nforward\nlight\nP1\"\tLi, Bo"}) {
    EXPECT_THAT(read(csv), ElementsAre("3-1|1/FX1|Li, Bo")) << csv;
  }
  EXPECT_THAT(read("level,program\na,\"F\nb,FX\nc,\"X\"\nd,\"J"), ElementsAre("a|F|", "b|FX|", "c|X|", "d|J|"));
  EXPECT_THAT(refusal([&] { read("stage,code\n1,2"); }), HasSubstr("no row has the headings"));
  EXPECT_THAT(refusal([&] { read("level,program,program"); }), HasSubstr("two columns"));
}

TEST(Grade, WritesCsvThatASpreadsheetKeepsAsText) {
  EXPECT_EQ(csv_line({"=1+1", " @x", "-2", "-2+3", "a;=b", "say \"hi\"", ""}),
            "'=1+1,' @x,-2,'-2+3,\"a;=b\",\"say \"\"hi\"\"\",\n");
  const Sandbox box;
  box.write("c.csv", "level,program,=head\n+3,=F,=cmd\n");
  box.run("lightproof grade codehour --programs c.csv --out m.csv");
  EXPECT_THAT(box.read("m.csv"), ::testing::ContainsRegex(",'=head\n'\\+3,'=F,error,.*,'=cmd\n"));
  EXPECT_EQ(box.run("lightproof grade codehour --programs c.csv --out ./c.csv").code, 2);
}

TEST(Grade, ReadsProgramsAsPupilsTypeThem) {
  const Sandbox box;
  box.write(
      "c.csv",
      "level,program\n1-1,forward forward light\n1-1,\"F,F,X\"\n3-1,P1/FXP1\n3-1,MAIN: P1 PROC1: forward light P1\n");
  EXPECT_THAT(fields(box.run("lightproof grade codehour --programs c.csv --json"), {"result", "blocks"}),
              ElementsAre(R"(["wins",3])", R"(["wins",3])", R"(["wins",4])", R"(["wins",4])"));
}

TEST(Grade, ReadsARowAPupil) {
  const Sandbox box;
  box.write("c.csv",
            "Homework 3-1\nTimestamp,Name,Your program for level 3-1?,1-1,Room "
            "13-1\n1/2/2027,Ada,1/FX1,FFX,a\n1/2/2027,Bo,,FX,b\n");
  EXPECT_THAT(
      fields(box.run("lightproof grade codehour --programs c.csv --json"), {"Name", "level", "result", "Room 13-1"}),
      ElementsAre(R"(["Ada","3-1","wins","a"])", R"(["Ada","1-1","wins","a"])", R"(["Bo","1-1","ends","b"])"));
}

TEST(LevelIndex, TakesADateOrANumberOnlyIfOneLevelCanBeMeant) {
  const LevelIndex index({"codehour", "flash2008"});
  for (const auto& [cell, name] : std::map<std::string, std::string>{{"2-Jun", "2-6"},
                                                                     {"06-Feb", "2-6"},
                                                                     {"2/6/2026", "2-6"},
                                                                     {"2026-02-06", "2-6"},
                                                                     {"02. Jun", "2-6"},
                                                                     {"46175", "2-6"},
                                                                     {"1", "01"}}) {
    EXPECT_EQ(index.levels()[index.find(cell)].name, name) << cell;
  }
  EXPECT_THAT(refusal([&] { index.find("2-Mar"); }), HasSubstr("a spreadsheet has made a date"));
  EXPECT_THAT(refusal([&] { index.find("9-Dec"); }), HasSubstr("a spreadsheet may have made a date"));
  EXPECT_THAT(refusal([&] { index.find("6-2"); }), HasSubstr("unknown level"));
}

TEST(Grade, WritesWhatASpreadsheetLeavesAlone) {
  const Sandbox box;
  box.write("c.csv", "level;program\n2-6;1/J22L1/RJXF\ncodehour:2-6;1/2/1\n");
  box.run("lightproof grade codehour --programs c.csv --out m.csv");
  EXPECT_THAT(box.read("m.csv"),
              ::testing::ContainsRegex("\ncodehour:2-6;1/J22L1/RJXF;wins;.*\ncodehour:2-6;1\\|2\\|1;loops;"));
  EXPECT_THAT(fields(box.run("lightproof grade codehour --programs m.csv --json"), {"level", "result"}),
              ElementsAre(R"(["2-6","wins"])", R"(["2-6","loops"])"));
}

TEST(Grade, MarksAFolderOfCourseFiles) {
  const Sandbox box;
  box.write("in/a/one.txt", "Name: A\nStage: 3-1\nMAIN:\nP1\nPROC1:\nforward\nlight\nP1\n");
  box.write("in/b.txt", "Name: B\nStage: 3-1\nMAIN:\nleft if green\n");
  box.write("in/.DS_Store", "x");
  EXPECT_THAT(
      fields(box.run("lightproof grade codehour --programs in --json"), {"student", "level", "result", "reason"}),
      ElementsAre(R"(["A","3-1","wins",""])",
                  ::testing::AllOf(StartsWith(R"(["B","3-1","error")"), HasSubstr("'if green'"))));
}

TEST(Audit, NamesEachFault) {
  const Sandbox box;
  for (const auto& [lines, kinds] :
       std::map<std::string, std::vector<std::string>>{{"solution: 1/FX1\npar: 6", {}},
                                                       {"", {}},
                                                       {"solution: 1/F1", {"solution-fails"}},
                                                       {"solution: 1/FX1\nslots: 9 0 0", {"solution-fails"}},
                                                       {"solution: FXFXFX\npar: 3", {"shorter-exists", "par-too-low"}},
                                                       {"slots: 5 0 0", {"unsolvable"}}}) {
    box.write("a.level", lines + "\nstart: 0 0 E\ngrid:\n0 0* 0* 0*");
    const Finished run = box.run("lightproof audit a.level --json");
    const nlohmann::json record = run.record();
    std::vector<std::string> found;
    for (const auto& fault : record["faults"]) found.push_back(fault["kind"]);
    EXPECT_EQ(found, kinds) << lines;
    EXPECT_EQ(run.code, kinds.empty() ? 0 : 1) << lines;
  }
  EXPECT_EQ(box.run("lightproof audit designs").code, 0);
  EXPECT_EQ(box.run("lightproof audit designs --time-limit 0").code, 3);
}

}  // namespace
}  // namespace lightproof::tests

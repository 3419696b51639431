#include "model/program.hpp"

#include "model/allowed.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(ProgramText, TakesEverySpelling) {
  EXPECT_EQ(program_text(parse_program(" 1 | j22l1|r j s w||")), "1/J22L1/RJXF");
  EXPECT_EQ(program_text(parse_program("2//FX2")), "2//FX2");
  EXPECT_EQ(parse_program("1/2/3/4/X").blocks(), 5);
  EXPECT_THAT(refusal([] { parse_program("FF?X"); }), HasSubstr("character 3"));
  EXPECT_THAT(refusal([] { parse_program("1/2/3/4/X/F"); }), HasSubstr("more than four procedures"));
}

TEST(ProgramText, MustKeepToTheLevelsSlotsAndCommands) {
  const auto verdict = [](const std::string& rules, const std::string& program) {
    return refusal([&] {
      require_allowed(parse_program(program), parse_level(rules + "\nstart: 0 0 E\ngrid:\n0*").rules.for_players());
    });
  };
  EXPECT_EQ(verdict("", "4////X"), "accepted");
  EXPECT_THAT(verdict("slots: 2 1 0", "FFX"), HasSubstr("MAIN has 3 blocks but 2 slots"));
  EXPECT_THAT(verdict("slots: 2 1 0", "2//X"), HasSubstr("MAIN uses 2"));
  EXPECT_THAT(verdict("slots: 2 1 1", "X///X"), HasSubstr("P3 is not offered"));
  EXPECT_THAT(verdict("commands: F X 1", "1/J"), HasSubstr("P1 uses J"));
  EXPECT_THAT(verdict("commands: F X 1", "1/J"),
              EndsWith("the rule is 'commands', and --set commands=FJX1 would allow it"));
  EXPECT_THAT(verdict("procedures: 2", "3///X"),
              EndsWith("the rule is 'procedures', and --set procedures=3 would allow it"));
  EXPECT_THAT(verdict("slots: 4 4 4\nprocedures: 4", "3///X"),
              HasSubstr("'slots', and --set slots=none --set procedures=3"));
  EXPECT_THAT(verdict("slots: 4 4 4", "2(X)"), HasSubstr("'repeat', and --set repeat=99 --set slots=none would"));
  EXPECT_THAT(verdict("repeat: 5", "6(X)"), HasSubstr("the largest is 5; the rule is 'repeat'"));
  EXPECT_THAT(verdict("repeat: 5", "1/X"), HasSubstr("--set repeat=none --set procedures=1"));
  EXPECT_EQ(verdict("repeat: 5\nslots: 3", "5(2(X))"), "accepted");
  EXPECT_THAT(verdict("repeat: 5\nslots: 3", "5(2(X))F"), HasSubstr("4 blocks but 3 slots"));
  EXPECT_EQ(verdict("recursion: no", "12/22/3/X"), "accepted");
  EXPECT_THAT(verdict("recursion: no", "X/2/3/4/1"),
              HasSubstr("leads back to itself; the rule is 'recursion', and --set recursion=yes"));
}

TEST(ProgramText, ReadsRepeats) {
  EXPECT_EQ(parse_program("FJ2(4(3(JX)R)L)").blocks(), 9);
  EXPECT_EQ(program_text(parse_program(" 1 2 ( w 99(s) ) 2() /")), "12(F99(X))2()");
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{"(F)", "a count from 2 to 99"},
                                                        {"1(F)", "a count from 2"},
                                                        {"100(F)", "a count from 2"},
                                                        {"2(F", "has no ')'"},
                                                        {"2(F))", "character 5 closes no repeat"},
                                                        {"2(F)1", "both procedures and repeats"},
                                                        {"X/2(F)", "both procedures"}}) {
    EXPECT_THAT(refusal([&, text = text] { parse_program(text); }), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace lightproof::tests

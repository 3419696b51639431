#include "model/program.hpp"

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
    return refusal(
        [&] { require_allowed(parse_program(program), parse_level(rules + "\nstart: 0 0 E\ngrid:\n0*").rules); });
  };
  EXPECT_EQ(verdict("", "4////X"), "accepted");
  EXPECT_THAT(verdict("slots: 2 1 0", "FFX"), HasSubstr("MAIN has 3 blocks but 2 slots"));
  EXPECT_THAT(verdict("slots: 2 1 0", "2//X"), HasSubstr("MAIN uses 2"));
  EXPECT_THAT(verdict("slots: 2 1 1", "X///X"), HasSubstr("P3 is not offered"));
  EXPECT_THAT(verdict("commands: F X 1", "1/J"), HasSubstr("P1 uses J"));
}

}  // namespace
}  // namespace lightproof::tests

#include "model/formats/course_text.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(CourseText, ReadsAnyCaseAndLayout) {
  CourseFile file;
  parse_course_text(
      "name:  A Pupil\r\nSTAGE: 3-1\r\n\r\nproc 2:\r\n\tJump\r\nMain:\r\n p1\r\nPROC1: forward, LIGHT\r\nP1", "a.txt",
      file);
  EXPECT_EQ(file.student, "A Pupil");
  EXPECT_EQ(file.stage, "3-1");
  EXPECT_EQ(file.program, parse_program("1/FX1/J"));
}

TEST(CourseText, NamesWhatItCannotTake) {
  const auto verdict = [](const std::string& text) { return refusal([&] { parse_any_program(text, "a.txt"); }); };
  EXPECT_EQ(verdict("MAIN:\nleft if Red"), "a.txt:2: conditions such as 'if red' are not modelled");
  EXPECT_EQ(verdict("MAIN:\nfoward"), "a.txt:2: unknown command 'foward'; did you mean 'forward'?");
  EXPECT_EQ(verdict("MAIN:\nleft\nmain:"), "a.txt:3: MAIN is given twice");
  EXPECT_THAT(verdict("Name: A\nleft"), HasSubstr("a.txt:2: 'left' is outside any routine"));
  EXPECT_EQ(verdict("PROC1:\nleft"), "a.txt:1: no 'MAIN:' line");
}

}  // namespace
}  // namespace lightproof::tests

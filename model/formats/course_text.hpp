// Programs as a course collects them: "Name:" and "Stage:" lines, then MAIN: and PROC1: with a command a line.
#pragma once

#include <string>
#include <string_view>

#include "model/program.hpp"

namespace lightproof {

struct CourseFile {
  std::string student;
  std::string stage;
  Program program;
};

// Throws InputError. `file` keeps what was read before the fault, so that a marker can still say whose it is.
void parse_course_text(std::string_view text, const std::string& source, CourseFile& file);

// Either MAIN/P1/P2 or the course's form.
Program parse_any_program(std::string_view text, const std::string& source);

// A program in either form, or else the name of a file that holds one.
Program load_program(const std::string& argument);

}  // namespace lightproof

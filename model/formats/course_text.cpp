#include "model/formats/course_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"

namespace lightproof {
namespace {

void read_commands(std::string_view text, Blocks& routine) {
  if (text.find_first_of("/|") != std::string_view::npos)
    throw InputError("a '/' cannot part routines that have headings");
  routine += read_program(text).routines[0];
}

// Where the heading begins that ends at this colon: one word, or two as in "PROC 1".
size_t heading_start(std::string_view line, size_t colon) {
  const auto word_before = [&](size_t end) {
    return line.find_last_of(" \t,;", line.find_last_not_of(" \t", end - 1)) + 1;
  };
  const size_t start = colon == 0 ? 0 : word_before(colon);
  return start > 0 && std::isdigit(static_cast<unsigned char>(line[start])) ? word_before(start) : start;
}

// The routine that a heading opens, or -1 for a line about the student.
int read_heading(std::string key, std::string_view value, CourseFile& file) {
  std::erase(key, ' ');
  if (key == "name" || key == "stage") {
    (key == "name" ? file.student : file.stage) = printable(value);
    return -1;
  }
  for (int routine = 0; routine < kRoutines; ++routine) {
    if (key == lower(routine_name(routine)) || (routine > 0 && key == fmt::format("proc{}", routine))) return routine;
  }
  throw InputError(
      fmt::format("unknown heading {}{}", quote(key), suggestion(key, {"Name", "Stage", "MAIN", "PROC1", "PROC2"})));
}

}  // namespace

void parse_course_text(std::string_view text, const std::string& source, CourseFile& file) {
  std::array<bool, kRoutines> opened{};
  int routine = -1;
  for (auto [number, line] : content_lines(text)) {
    try {
      // In a spreadsheet's cell, several routines share a line.
      while (!line.empty()) {
        const size_t colon = line.find(':');
        const size_t heading = colon == std::string_view::npos ? line.size() : heading_start(line, colon);
        if (heading > 0 && routine < 0)
          throw InputError(fmt::format("{} is outside any routine; begin one with 'MAIN:'", quote(line)));
        if (heading > 0) read_commands(line.substr(0, heading), file.program.routines[routine]);
        if (colon == std::string_view::npos) break;
        const std::string_view value = trim(line.substr(colon + 1));
        routine = read_heading(lower(line.substr(heading, colon - heading)), value, file);
        if (routine < 0) break;
        if (std::exchange(opened[routine], true)) throw InputError(routine_name(routine) + " is given twice");
        line = value;
      }
    } catch (const InputError& error) {
      throw InputError(source, number, error.what());
    }
  }
  if (!opened[0]) throw InputError(source, 1, "no 'MAIN:' line");
  const Blocks& main = file.program.routines[0];
  const auto repeats = [](const Blocks& blocks) { return std::ranges::any_of(blocks, is_repeat); };
  if (std::ranges::any_of(file.program.routines, repeats) &&
      (file.program.procedures() > 0 || std::ranges::any_of(main, is_call))) {
    throw InputError(source, 1, "it has both procedures and repeats, which no level offers together");
  }
}

Program parse_any_program(std::string_view text, const std::string& source) {
  if (!text.contains(':')) return parse_program(text);
  CourseFile file;
  parse_course_text(text, source, file);
  return file.program;
}

Program load_program(const std::string& argument) {
  try {
    return parse_any_program(argument, "program");
  } catch (const InputError&) {
    std::error_code missing;
    if (!std::filesystem::exists(argument, missing)) throw;
  }
  const std::string text = read_text_file(argument);
  if (trim(text).empty()) throw InputError(argument, 1, "the file holds no program");
  if (text.contains(':')) return parse_any_program(text, argument);
  try {
    return parse_program(trim(text));
  } catch (const InputError& error) {
    throw InputError(argument, content_lines(text)[0].number, error.what());
  }
}

}  // namespace lightproof

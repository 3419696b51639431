#include "model/formats/course_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"

namespace lightproof {
namespace {

Block read_command(const std::string& word) {
  static const Blocks meanings = blocks_of("FLRJX12341234");
  static const std::vector<std::string> words = {"forward", "left", "right", "jump",  "light", "p1",   "p2",
                                                 "p3",      "p4",   "proc1", "proc2", "proc3", "proc4"};
  const auto known = std::ranges::find(words, word);
  if (known != words.end()) return meanings[known - words.begin()];
  throw InputError(fmt::format("unknown command {}{}", quote(word), suggestion(word, words)));
}

void read_commands(std::string_view text, Blocks& routine) {
  const auto words = split_words(text, " \t,");
  for (size_t i = 0; i < words.size(); ++i) {
    if (lower(words[i]) == "if") {
      const std::string colour = i + 1 < words.size() ? " " + lower(words[i + 1]) : "";
      throw InputError(fmt::format("conditions such as {} are not modelled", quote("if" + colour)));
    }
    routine += read_command(lower(words[i]));
  }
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
      if (const size_t colon = line.find(':'); colon != std::string_view::npos) {
        const std::string_view value = trim(line.substr(colon + 1));
        routine = read_heading(lower(trim(line.substr(0, colon))), value, file);
        if (routine < 0) continue;
        if (opened[routine]) throw InputError(routine_name(routine) + " is given twice");
        opened[routine] = true;
        line = value;
      }
      if (routine < 0) throw InputError(fmt::format("{} is outside any routine; begin one with 'MAIN:'", quote(line)));
      read_commands(line, file.program.routines[routine]);
    } catch (const InputError& error) {
      throw InputError(source, number, error.what());
    }
  }
  if (!opened[0]) throw InputError(source, 1, "no 'MAIN:' line");
}

Program parse_any_program(std::string_view text, const std::string& source) {
  if (text.find(':') == std::string_view::npos) return parse_program(text);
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
  if (text.find(':') != std::string::npos) return parse_any_program(text, argument);
  try {
    return parse_program(trim(text));
  } catch (const InputError& error) {
    throw InputError(argument, content_lines(text)[0].number, error.what());
  }
}

}  // namespace lightproof

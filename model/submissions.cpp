#include "model/submissions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "model/course_text.hpp"
#include "model/csv.hpp"
#include "model/files.hpp"
#include "model/input_error.hpp"
#include "model/text.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostColumns = 1000;

std::vector<size_t> columns_named(const CsvRow& row, std::string_view name) {
  std::vector<size_t> columns;
  for (size_t i = 0; i < row.cells.size(); ++i) {
    if (lower(trim(row.cells[i])) == name) columns.push_back(i);
  }
  return columns;
}

bool is_header(const CsvRow& row) {
  return !columns_named(row, "level").empty() && !columns_named(row, "program").empty();
}

Submission read_row(const CsvRow& row, size_t level, size_t program, const std::vector<size_t>& others,
                    const std::string& source) {
  const auto cell = [&](size_t column) { return column < row.cells.size() ? row.cells[column] : ""; };
  Submission one = {fmt::format("{}:{}", source, row.line), std::string(trim(cell(level))),
                    std::string(trim(cell(program)))};
  for (const size_t column : others) one.others.push_back(cell(column));
  try {
    if (one.typed.empty()) throw InputError("no program was given");
    one.program = parse_any_program(one.typed, "program");
  } catch (const InputError& error) {
    one.fault = error.what();
  }
  return one;
}

Submissions read_table(const std::vector<CsvRow>& rows, const CsvRow& header, const std::string& source) {
  const std::vector<size_t> level = columns_named(header, "level");
  const std::vector<size_t> program = columns_named(header, "program");
  if (level.size() > 1 || program.size() > 1)
    throw InputError(source, header.line, "two columns are named 'level' or 'program'");
  std::vector<bool> used;
  for (const CsvRow& row : rows) {
    if (row.cells.size() > kMostColumns)
      throw InputError(source, row.line, fmt::format("more than the limit of {} columns", kMostColumns));
    used.resize(std::max(used.size(), row.cells.size()));
    for (size_t i = 0; row.line >= header.line && i < row.cells.size(); ++i)
      used[i] = used[i] || !trim(row.cells[i]).empty();
  }
  Submissions table;
  std::vector<size_t> others;
  for (size_t i = 0; i < used.size(); ++i) {
    if (!used[i] || i == level[0] || i == program[0]) continue;
    others.push_back(i);
    const std::string_view name = i < header.cells.size() ? trim(header.cells[i]) : "";
    table.other_columns.push_back(name.empty() ? fmt::format("column {}", i + 1) : std::string(name));
  }
  for (const CsvRow& row : rows) {
    if (row.line > header.line && !is_header(row))
      table.rows.push_back(read_row(row, level[0], program[0], others, source));
  }
  return table;
}

Submissions read_course_files(const std::vector<fs::path>& files) {
  Submissions table = {{"student", "file"}};
  for (const fs::path& path : files) {
    Submission& one = table.rows.emplace_back(Submission{path.string()});
    CourseFile file;
    try {
      parse_course_text(read_text_file(path, 1), path.filename().string(), file);
      one.program = file.program;
      one.typed = program_text(file.program);
    } catch (const InputError& error) {
      one.fault = error.what();
    }
    one.level = file.stage;
    one.others = {file.student, path.string()};
  }
  return table;
}

void collect_files(const fs::path& folder, std::vector<fs::path>& files) {
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator(); ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
}

}  // namespace

Submissions parse_submissions(std::string_view csv, const std::string& source) {
  for (const char separator : {',', ';', '\t'}) {
    const std::vector<CsvRow> rows = parse_csv(csv, separator);
    const auto header = std::ranges::find_if(rows, is_header);
    if (header != rows.end()) return read_table(rows, *header, source);
  }
  throw InputError(source, 1, "no row has the headings 'level' and 'program'");
}

Submissions load_submissions(const std::string& path) {
  if (!fs::is_directory(path)) {
    const std::string text = read_text_file(path);
    const auto opens_main = [](const Line& line) { return lower(line.text) == "main:"; };
    const bool is_course_file =
        text.find('"') == std::string::npos && std::ranges::any_of(content_lines(text), opens_main);
    return is_course_file ? read_course_files({path}) : parse_submissions(text, path);
  }
  std::vector<fs::path> files;
  collect_files(path, files);
  if (files.empty()) throw InputError(path, "the folder holds no files");
  return read_course_files(files);
}

}  // namespace lightproof

#include "teaching/submissions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/formats/course_text.hpp"
#include "teaching/csv.hpp"

namespace lightproof {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostColumns = 1000;

std::vector<size_t> columns_named(const CsvRow& row, std::string_view name) {
  std::vector<size_t> columns;
  for (size_t i = 0; i < row.cells.size(); ++i) {
    const std::string_view cell = trim(row.cells[i]);
    if (cell.size() == name.size() && lower(cell) == name) columns.push_back(i);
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

// The columns that hold anything, from the headings on.
std::vector<bool> used_columns(const CsvRow& header, CsvReader rest, const std::string& source) {
  std::vector<bool> used;
  for (std::optional<CsvRow> row = header; row; row = rest.next()) {
    if (row->cells.size() > kMostColumns) {
      throw InputError(source, row->line, fmt::format("more than the limit of {} columns", kMostColumns));
    }
    used.resize(std::max(used.size(), row->cells.size()));
    for (size_t i = 0; i < row->cells.size(); ++i) used[i] = used[i] || !trim(row->cells[i]).empty();
  }
  return used;
}

// `rest` reads from `text`, which the result keeps alive.
Submissions read_table(const std::shared_ptr<const std::string>& text, const CsvRow& header, const CsvReader& rest,
                       const std::string& source) {
  const std::vector<size_t> level = columns_named(header, "level");
  const std::vector<size_t> program = columns_named(header, "program");
  if (level.size() > 1 || program.size() > 1) {
    throw InputError(source, header.line, "two columns are named 'level' or 'program'");
  }
  const std::vector<bool> used = used_columns(header, rest, source);
  Submissions table;
  std::vector<size_t> others;
  for (size_t i = 0; i < used.size(); ++i) {
    if (!used[i] || i == level[0] || i == program[0]) continue;
    others.push_back(i);
    const std::string_view name = i < header.cells.size() ? trim(header.cells[i]) : "";
    table.other_columns.push_back(name.empty() ? fmt::format("column {}", i + 1) : std::string(name));
  }
  table.for_each = [text, rest, level, program, others, source](const Submissions::Visit& visit) {
    CsvReader reader = rest;
    while (const std::optional<CsvRow> row = reader.next()) {
      if (!is_header(*row)) visit(read_row(*row, level[0], program[0], others, source));
    }
  };
  return table;
}

Submissions read_course_files(const Paths& files) {
  std::vector<Submission> rows;
  for (const fs::path& path : files) {
    Submission& one = rows.emplace_back(Submission{path.string()});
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
  return {{"student", "file"}, files, [rows](const Submissions::Visit& visit) { std::ranges::for_each(rows, visit); }};
}

bool is_course_file(std::string_view text) {
  if (text.find('"') != std::string_view::npos) return false;
  while (!text.empty()) {
    if (lower(trim(take_line(text))) == "main:") return true;
  }
  return false;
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

Submissions parse_submissions(std::string csv, const std::string& source) {
  const auto text = std::make_shared<const std::string>(std::move(csv));
  for (const char separator : {',', ';', '\t'}) {
    CsvReader reader(*text, separator);
    while (const std::optional<CsvRow> row = reader.next()) {
      if (is_header(*row)) return read_table(text, *row, reader, source);
    }
  }
  throw InputError(source, 1, "no row has the headings 'level' and 'program'");
}

Submissions load_submissions(const std::string& path) {
  if (!fs::is_directory(path)) {
    std::string text = read_text_file(path, 64, "save as CSV UTF-8");
    if (is_course_file(text)) return read_course_files({path});
    Submissions table = parse_submissions(std::move(text), path);
    table.files = {path};
    return table;
  }
  std::vector<fs::path> files;
  collect_files(path, files);
  if (files.empty()) throw InputError(path, "the folder holds no files");
  return read_course_files(files);
}

}  // namespace lightproof

#include "teaching/class_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/formats/course_text.hpp"
#include "teaching/csv.hpp"

namespace lightproof {
namespace {

constexpr size_t kMostColumns = 1000;
constexpr std::array kSeparators = {',', ';', '\t'};

struct Layout {
  struct ProgramColumn {
    size_t column = 0;
    std::string level;  // from its heading, unless there is a column of levels
  };

  CsvRow header;
  CsvReader rest;
  char separator = ',';
  std::vector<ProgramColumn> programs;
  std::optional<size_t> level_column;
  std::vector<size_t> others;
};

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

std::optional<Layout> row_a_program(std::string_view text, const std::string& source) {
  for (const char separator : kSeparators) {
    CsvReader reader(text, separator);
    while (const std::optional<CsvRow> row = reader.next()) {
      if (!is_header(*row)) continue;
      const std::vector<size_t> level = columns_named(*row, "level");
      const std::vector<size_t> program = columns_named(*row, "program");
      if (level.size() > 1 || program.size() > 1)
        throw InputError(source, row->line, "two columns are named 'level' or 'program'");
      return Layout{*row, reader, separator, {{program[0]}}, level[0]};
    }
  }
  return {};
}

// The headings are the early row that names the most levels. A title may name one too, but it has fewer cells.
std::optional<Layout> row_a_pupil(std::string_view text, const LevelIndex& index) {
  constexpr int kMostRowsAbove = 20;
  const auto merit = [](const Layout& layout) {
    return std::pair(layout.programs.size(),
                     std::ranges::count_if(layout.header.cells, [](auto& cell) { return !cell.empty(); }));
  };
  std::optional<Layout> best;
  for (const char separator : kSeparators) {
    CsvReader reader(text, separator);
    for (int rows = 0; rows <= kMostRowsAbove; ++rows) {
      const std::optional<CsvRow> row = reader.next();
      if (!row) break;
      Layout layout = {*row, reader, separator};
      for (size_t column = 0; column < std::min(row->cells.size(), kMostColumns); ++column) {
        if (const auto name = index.name_in(row->cells[column])) layout.programs.push_back({column, *name});
      }
      if (!layout.programs.empty() && (!best || merit(layout) > merit(*best))) best = layout;
      if (best && best->separator == separator && merit(*best).second > 1) break;
    }
  }
  return best;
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

void read_row(const CsvRow& row, const Layout& layout, const std::string& source, const Submissions::Visit& visit) {
  const auto cell = [&](size_t column) { return column < row.cells.size() ? row.cells[column] : ""; };
  for (const auto& [column, level] : layout.programs) {
    Submission one = {fmt::format("{}:{}", source, row.line),
                      layout.level_column ? std::string(trim(cell(*layout.level_column))) : level,
                      std::string(trim(cell(column)))};
    if (one.typed.empty() && !layout.level_column) continue;
    for (const size_t other : layout.others) one.others.push_back(cell(other));
    try {
      if (one.typed.empty()) throw InputError("no program was given");
      one.program = parse_any_program(one.typed, "program");
    } catch (const InputError& error) {
      one.fault = error.what();
    }
    visit(one);
  }
}

}  // namespace

Submissions parse_submissions(std::string csv, const std::string& source, const LevelIndex& index) {
  const auto text = std::make_shared<const std::string>(std::move(csv));
  std::optional<Layout> layout = row_a_program(*text, source);
  if (!layout) layout = row_a_pupil(*text, index);
  if (!layout) throw InputError(source, 1, "no row has the headings 'level' and 'program', or one with a level's name");

  Submissions table = {.separator = layout->separator};
  std::vector<bool> used = used_columns(layout->header, layout->rest, source);
  for (const auto& program : layout->programs) used[program.column] = false;
  for (size_t i = 0; i < used.size(); ++i) {
    if (!used[i] || i == layout->level_column) continue;
    layout->others.push_back(i);
    const std::string_view name = i < layout->header.cells.size() ? trim(layout->header.cells[i]) : "";
    table.other_columns.push_back(name.empty() ? fmt::format("column {}", i + 1) : std::string(name));
  }
  // The layout reads from the text, so this keeps it alive.
  table.for_each = [text, layout = *layout, source](const Submissions::Visit& visit) {
    CsvReader reader = layout.rest;
    while (const std::optional<CsvRow> row = reader.next()) {
      if (!is_header(*row) && row->cells != layout.header.cells) read_row(*row, layout, source, visit);
    }
  };
  return table;
}

}  // namespace lightproof

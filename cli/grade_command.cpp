#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "cli/map_drawing.hpp"
#include "cli/results.hpp"
#include "cli/search_settings.hpp"
#include "model/csv.hpp"
#include "model/files.hpp"
#include "model/input_error.hpp"
#include "proofs/marking/grade.hpp"

namespace lightproof::cli {
namespace {

constexpr double kSecondsForALevel = 10;

void add_bounds(Json& row, const Verdict* verdict) {
  row["optimum"] = verdict && verdict->status() == Status::optimal ? Json(verdict->lower_bound) : Json();
  row["lower_bound"] = verdict && !verdict->unsolvable ? Json(verdict->lower_bound) : Json();
}

// The user's own columns come after ours, and are renamed where the names collide.
Json mark_json(const Submissions& submissions, const Submission& row, const Mark& mark, const LevelIndex& index,
               const Grades& grades) {
  Json result = {{"level", mark.level ? index.levels()[*mark.level].name : row.level},
                 {"program", row.typed},
                 {"result", mark.outcome ? outcome_name(*mark.outcome) : "error"},
                 {"blocks", row.program ? Json(row.program->blocks()) : Json()}};
  add_bounds(result, mark.level ? &grades.levels.at(*mark.level).verdict : nullptr);
  result["spare"] = or_null(mark.spare);
  result["procedures"] = row.program ? Json(row.program->procedures()) : Json();
  result["periods"] = mark.outcome ? Json(mark.periods) : Json();
  result["reason"] = mark.outcome || row.place.empty() ? mark.reason : row.place + ": " + mark.reason;
  for (size_t i = 0; i < submissions.other_columns.size(); ++i) {
    std::string name = submissions.other_columns[i];
    while (result.contains(name)) name.insert(0, "input_");
    result[name] = i < row.others.size() ? row.others[i] : "";
  }
  return result;
}

Json summary_json(const Level& level, const LevelSummary& summary) {
  Json result = {{"level", level.name}, {"status", status_name(summary.verdict.status())}};
  add_bounds(result, &summary.verdict);
  result.update({{"programs", summary.programs},
                 {"win", summary.winners},
                 {"optimal", summary.optimal},
                 {"below_optimum", summary.below_optimum},
                 {"shortest", or_null(summary.shortest)},
                 {"median", or_null(summary.median)},
                 {"rules", rules_text(level)}});
  return result;
}

std::vector<std::string> keys_of(const Json& row) {
  std::vector<std::string> keys;
  for (const auto& item : row.items()) keys.push_back(item.key());
  return keys;
}

std::vector<std::string> cells_of(const Json& row) {
  std::vector<std::string> cells;
  for (const Json& value : row)
    cells.push_back(value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump());
  return cells;
}

using Rows = std::vector<std::vector<std::string>>;  // the headings first

std::string csv_of(const Rows& rows) {
  std::string text;
  for (const auto& row : rows) text += csv_line(row);
  return text;
}

// Without a byte-order mark, Excel misreads names that are not ASCII.
void write_csv(const std::string& path, const Rows& rows) {
  const std::string text = csv_of(rows);
  const bool ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 128; });
  if (!path.empty()) write_file(path, ascii ? text : "\xEF\xBB\xBF" + text);
}

void print_table(Rows rows, const std::set<std::string>& left_out) {
  constexpr int kWidest = 32;
  for (size_t column = rows[0].size(); column-- > 0;) {
    const std::string heading = rows[0][column];
    for (auto& row : rows) {
      const auto cell = row.begin() + static_cast<std::ptrdiff_t>(column);
      if (heading == "reason") std::rotate(cell, cell + 1, row.end());
      if (left_out.contains(heading)) row.erase(cell);
    }
  }
  std::vector<Table::Column> columns;
  for (size_t column = 0; column < rows[0].size(); ++column) {
    size_t width = 0;
    for (const auto& row : rows) width = std::max(width, row[column].size());
    columns.push_back({rows[0][column], std::min(kWidest, static_cast<int>(width))});
  }
  const Table table(columns);
  for (size_t i = 1; i < rows.size(); ++i) table.print(rows[i]);
}

}  // namespace

ExitCode grade_command(const Arguments& arguments) {
  const LevelIndex index(arguments.targets);
  const Submissions submissions = load_submissions(arguments.programs);
  for (const std::string& file : {arguments.out, arguments.summary}) {
    std::error_code missing;
    if (std::filesystem::equivalent(file, arguments.programs, missing))
      throw InputError(file, "would overwrite the programs");
    if (!file.empty()) require_writable(file);
  }
  const Grades grades = grade(index, submissions,
                              [&](const Level& level) { return search_settings(arguments, level, kSecondsForALevel); });
  Rows marks = {keys_of(mark_json(submissions, {}, {}, index, grades))};
  for (size_t i = 0; i < grades.marks.size(); ++i) {
    const Json mark = mark_json(submissions, submissions.rows[i], grades.marks[i], index, grades);
    if (arguments.json) print_json(mark);
    marks.push_back(cells_of(mark));
  }
  Rows summaries = {keys_of(summary_json({}, {}))};
  for (const auto& [number, summary] : grades.levels)
    summaries.push_back(cells_of(summary_json(index.levels()[number], summary)));
  write_csv(arguments.out, marks);
  write_csv(arguments.summary, summaries);
  if (!arguments.json) {
    if (arguments.out.empty()) print_table(marks, {"lower_bound", "procedures", "periods"});
    const auto errors = std::ranges::count_if(grades.marks, [](const Mark& mark) { return !mark.outcome; });
    print_line(fmt::format("{}Marked {}, of which {} could not be played.\n", arguments.out.empty() ? "\n" : "",
                           counted(grades.marks.size(), "program"), errors));
    print_table(summaries, {});
    print_line("Optima are over programs with at most two procedures; below_optimum counts winners that use more.");
  }
  return interrupted() ? kStopped : kYes;
}

}  // namespace lightproof::cli

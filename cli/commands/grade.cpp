#include <fmt/core.h>

#include <set>

#include "cli/commands.hpp"
#include "cli/printing/table.hpp"
#include "cli/printing/terminal.hpp"
#include "cli/shared_arguments.hpp"
#include "cli/signals.hpp"
#include "teaching/mark_sheets.hpp"

namespace lightproof::cli {
namespace {

// With the reasons last, as they are long.
void print_sheet(const Sheet& sheet, const std::set<std::string>& left_out) {
  constexpr size_t kWidest = 32;
  std::vector<size_t> shown;
  for (size_t column = 0; column < sheet.headings.size(); ++column) {
    if (!left_out.contains(sheet.headings[column])) shown.push_back(column);
  }
  std::stable_partition(shown.begin(), shown.end(), [&](size_t column) { return sheet.headings[column] != "reason"; });
  std::vector<Table::Column> columns(shown.size());
  for (size_t i = 0; i < shown.size(); ++i) columns[i].heading = sheet.headings[shown[i]];
  const auto shown_cells = [&](const Sheet::Row& row) {
    std::vector<std::string> all = cell_texts(row);
    std::vector<std::string> cells(shown.size());
    for (size_t i = 0; i < shown.size(); ++i) cells[i] = std::move(all[shown[i]]);
    return cells;
  };
  sheet.for_each_row([&](const Sheet::Row& row) {
    const std::vector<std::string> cells = shown_cells(row);
    for (size_t i = 0; i < cells.size(); ++i) {
      columns[i].width = std::max(columns[i].width, static_cast<int>(std::min(kWidest, cells[i].size())));
    }
  });
  const Table table(columns);
  sheet.for_each_row([&](const Sheet::Row& row) { table.print(shown_cells(row)); });
}

struct GradeCommand {
  TargetArguments targets;
  EffortArguments effort = {.time_limit = kSecondsToGrade};
  std::string programs;
  std::string out;
  std::string summary;

  void declare(Options& options) {
    targets.declare(options);
    options
        .text("--programs", "CSV|DIR", programs,
              "A CSV file with level and program columns or a column a level, or a folder of course files")
        .required();
    options.text("--out", "FILE", out, "Write the marks as CSV");
    options.text("--summary", "FILE", summary, "Write the summary of each level as CSV");
    effort.declare(options, "For each level's optimum; default: 10");
  }

  ExitCode run(bool json) const {
    const LevelIndex index(targets.names, targets.rules.changes());
    ExitCode code = name_faults(index.sources(), index.levels().empty());
    const Submissions submissions = load_submissions(programs, index);
    Paths inputs = index.sources().files;
    inputs.insert(inputs.end(), submissions.files.begin(), submissions.files.end());
    Outputs outputs(inputs);
    const auto marks_file = out.empty() ? std::nullopt : std::optional(reserve_csv(outputs, out));
    const auto summary_file = summary.empty() ? std::nullopt : std::optional(reserve_csv(outputs, summary));
    if (marks_file || summary_file) outlive_the_reader();

    const Grades grades(index, submissions, [&](const Level& level) { return effort.for_level(level); });
    const auto save = [&](const Output& file, const Sheet& sheet) {
      print_old_file(
          file.write_parts([&](const Output::Sink& sink) { write_csv(sink, sheet, submissions.separator); }));
    };
    if (marks_file) save(*marks_file, marks_sheet(grades, Reader::spreadsheet));
    if (summary_file) save(*summary_file, summary_sheet(grades, Reader::spreadsheet));
    if (json) for_each_mark_json(grades, print_json);
    if (!json) print_grades(grades);
    if (grades.played() == 0) {
      print_error(programs + ": no row could be played");
      code = kBadInput;
    }
    return interrupted() ? kStopped : code;
  }

  void print_grades(const Grades& grades) const {
    if (out.empty()) print_sheet(marks_sheet(grades, Reader::person), {"lower_bound", "procedures", "periods"});
    print_line(fmt::format("{}Marked {}, of which {} could not be played.\n", out.empty() ? "\n" : "",
                           counted(grades.rows(), "program"), grades.rows() - grades.played()));
    print_sheet(summary_sheet(grades, Reader::person), {});
    print_line(
        "Optima are under the rules shown, whose digits are the procedures; below_optimum counts winners that use "
        "more.");
  }
};

}  // namespace

void add_grade(CommandLine& line) { line.add<GradeCommand>("grade", "Mark many programs against the optimum"); }

}  // namespace lightproof::cli

#include "teaching/mark_sheets.hpp"

#include <algorithm>

#include "model/formats/result_json.hpp"

namespace lightproof {
namespace {

Json optimum_of(const Verdict* verdict) {
  return verdict && verdict->status() == Status::optimal ? Json(verdict->lower_bound) : Json();
}

Json lower_bound_of(const Verdict* verdict) {
  return verdict && !verdict->unsolvable ? Json(verdict->lower_bound) : Json();
}

// The user's own columns come after ours, and are renamed where the names collide.
std::vector<std::string> mark_headings(const Submissions& submissions) {
  std::vector<std::string> headings = {"level",       "program", "result",     "blocks",  "optimum",
                                       "lower_bound", "spare",   "procedures", "periods", "reason"};
  for (std::string name : submissions.other_columns) {
    while (std::ranges::count(headings, name) > 0) name.insert(0, "input_");
    headings.push_back(name);
  }
  return headings;
}

template <class... Cells>
Sheet::Row row_of(Cells&&... cells) {
  Sheet::Row row;
  row.reserve(2 * sizeof...(cells));
  (row.emplace_back(std::forward<Cells>(cells)), ...);
  return row;
}

const std::string& name_for(Reader reader, const LevelIndex& index, size_t level) {
  return reader == Reader::spreadsheet ? index.sheet_name(level) : index.levels()[level].name;
}

std::string program_for(Reader reader, std::string typed) {
  if (reader == Reader::spreadsheet && typed.find_first_not_of("0123456789/ ") == std::string::npos)
    std::ranges::replace(typed, '/', '|');
  return typed;
}

Sheet::Row mark_row(const Grades& grades, const Submission& row, const Mark& mark, Reader reader) {
  const Verdict* const verdict = mark.level ? &grades.levels().at(*mark.level).verdict : nullptr;
  Sheet::Row cells =
      row_of(mark.level ? name_for(reader, grades.index(), *mark.level) : row.level, program_for(reader, row.typed),
             mark.outcome ? outcome_name(*mark.outcome) : "error", row.program ? Json(row.program->blocks()) : Json(),
             optimum_of(verdict), lower_bound_of(verdict), or_null(mark.spare),
             row.program ? Json(row.program->procedures()) : Json(), mark.outcome ? Json(mark.periods) : Json(),
             mark.outcome ? mark.reason : row.place + ": " + mark.reason);
  cells.insert(cells.end(), row.others.begin(), row.others.end());
  return cells;
}

Sheet::Row summary_row(const Level& level, const std::string& name, const LevelSummary& summary) {
  const Verdict& verdict = summary.verdict;
  return row_of(name, status_name(verdict.status()), optimum_of(&verdict), lower_bound_of(&verdict), summary.programs,
                summary.winners(), summary.optimal(), summary.below_optimum(), or_null(summary.shortest()),
                or_null(summary.median()), rules_text(level.rules), method_name(verdict.method));
}

}  // namespace

Sheet marks_sheet(const Grades& grades, Reader reader) {
  return {mark_headings(grades.submissions()), [&grades, reader](const Sheet::Visit& visit) {
            grades.for_each_mark(
                [&](const Submission& row, const Mark& mark) { visit(mark_row(grades, row, mark, reader)); });
          }};
}

Sheet summary_sheet(const Grades& grades, Reader reader) {
  return {{"level", "status", "optimum", "lower_bound", "programs", "win", "optimal", "below_optimum", "shortest",
           "median", "rules", "method"},
          [&grades, reader](const Sheet::Visit& visit) {
            for (const auto& [level, summary] : grades.levels())
              visit(summary_row(grades.index().levels()[level], name_for(reader, grades.index(), level), summary));
          }};
}

void for_each_mark_json(const Grades& grades, const std::function<void(const Json&)>& visit) {
  const std::vector<std::string> headings = mark_headings(grades.submissions());
  Json object;  // kept from row to row, as making its keys would take most of the time
  std::optional<size_t> level;
  for (const std::string& heading : headings) object[heading];
  object["optimum_rules"] = object["optimum_method"] = nullptr;
  grades.for_each_mark([&](const Submission& row, const Mark& mark) {
    std::ranges::move(mark_row(grades, row, mark, Reader::person), object.begin());
    if (std::exchange(level, mark.level) != mark.level) {
      object["optimum_rules"] = level ? rules_json(grades.index().levels()[*level].rules) : Json();
      object["optimum_method"] = level ? Json(method_name(grades.levels().at(*level).verdict.method)) : Json();
    }
    visit(object);
  });
}

}  // namespace lightproof

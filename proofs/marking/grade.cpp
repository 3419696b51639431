#include "proofs/marking/grade.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "model/input_error.hpp"
#include "model/targets.hpp"
#include "model/text.hpp"

namespace lightproof {
namespace {

Mark play(const LevelIndex& index, const Submission& row) {
  Mark mark = {.reason = row.fault};
  try {
    mark.level = index.find(row.level);
    if (!row.program) return mark;
    const Level& level = index.levels()[*mark.level];
    require_allowed(*row.program, level);
    const Playthrough run = simulate(level, *row.program);
    mark.outcome = run.outcome;
    mark.periods = run.periods;
    if (run.outcome != Outcome::wins) mark.reason = account_of(level, run);
  } catch (const InputError& error) {
    if (mark.reason.empty()) mark.reason = error.what();
  }
  return mark;
}

void compare(const Program& winner, Mark& mark, LevelSummary& summary) {
  const Verdict& verdict = summary.verdict;
  if (verdict.status() == Status::optimal) mark.spare = winner.blocks() - verdict.lower_bound;
  if (mark.spare == 0) ++summary.optimal;
  if (winner.blocks() >= verdict.lower_bound && !verdict.unsolvable) return;
  if (winner.procedures() <= 2) throw Disagreement("the winner " + program_text(winner) + " is below a proved bound");
  ++summary.below_optimum;
  mark.reason = fmt::format("with {} procedures, it is shorter than any program with two", winner.procedures());
}

}  // namespace

LevelIndex::LevelIndex(const std::vector<std::string>& targets) {
  for (const std::string& target : targets) {
    const std::string source = std::filesystem::path(target).filename();
    for (Level& level : load_target(target)) {
      const auto same = std::ranges::find(levels_, level);
      const size_t index = same - levels_.begin();
      const std::string last_part = level.name.substr(level.name.rfind(':') + 1);
      for (const std::string& name :
           {level.name, fmt::format("{}:{}", source.substr(0, source.find(':')), last_part), source}) {
        std::vector<size_t>& named = by_name_[lower(name)];
        if (std::ranges::count(named, index) == 0) named.push_back(index);
      }
      if (same == levels_.end()) levels_.push_back(std::move(level));
    }
  }
}

size_t LevelIndex::find(const std::string& name) const {
  if (name.empty() && levels_.size() == 1) return 0;
  if (name.empty()) throw InputError("no level is named");
  const auto found = by_name_.find(lower(name));
  if (found != by_name_.end() && found->second.size() == 1) return found->second[0];
  if (found != by_name_.end())
    throw InputError(fmt::format("{} fits {} levels; write TARGET:NAME", quote(name), found->second.size()));
  std::vector<std::string> names(levels_.size());
  std::ranges::transform(levels_, names.begin(), &Level::name);
  throw InputError(fmt::format("unknown level {}{}", quote(name), suggestion(name, names)));
}

Grades grade(const LevelIndex& index, const Submissions& submissions,
             const std::function<SolveOptions(const Level&)>& limits) {
  Grades grades;
  std::map<size_t, std::vector<size_t>> winners;
  for (const Submission& row : submissions.rows) {
    const Mark& mark = grades.marks.emplace_back(play(index, row));
    if (mark.level) ++grades.levels[*mark.level].programs;
    if (mark.outcome == Outcome::wins) winners[*mark.level].push_back(grades.marks.size() - 1);
  }
  const auto program = [&](size_t row) -> const Program& { return *submissions.rows[row].program; };
  for (auto& [number, summary] : grades.levels) {
    const Level& level = index.levels()[number];
    std::vector<size_t>& rows = winners[number];
    std::ranges::stable_sort(rows, {}, [&](size_t row) { return program(row).blocks(); });
    SolveOptions options = limits(level);
    const auto known = std::ranges::find_if(rows, [&](size_t row) { return program(row).keeps_to_two_procedures(); });
    if (known != rows.end()) options.known = program(*known);
    summary.verdict = solve(level, options).verdict;
    for (const size_t row : rows) compare(program(row), grades.marks[row], summary);
    summary.winners = static_cast<int>(rows.size());
    if (rows.empty()) continue;
    summary.shortest = program(rows[0]).blocks();
    summary.median = (program(rows[rows.size() / 2]).blocks() + program(rows[(rows.size() - 1) / 2]).blocks()) / 2.0;
  }
  return grades;
}

}  // namespace lightproof

#include "teaching/grade.hpp"

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "model/allowed.hpp"

namespace lightproof {
namespace {

Mark play(const LevelIndex& index, const Submission& row) {
  Mark mark = {.reason = row.fault};
  try {
    mark.level = index.find(row.level);
    if (!row.program) return mark;
    const Level& level = index.levels()[*mark.level];
    require_allowed(*row.program, level.rules.for_players());
    const Playthrough run = simulate(level, *row.program);
    mark.outcome = run.outcome;
    mark.periods = run.periods;
    if (run.outcome != Outcome::wins) mark.reason = account_of(level, run);
  } catch (const InputError& error) {
    if (mark.reason.empty()) mark.reason = error.what();
  }
  return mark;
}

bool is_below(const Verdict& verdict, int blocks) { return verdict.unsolvable || blocks < verdict.lower_bound; }

Mark winner_mark(size_t level, const Rules& rules, const Verdict& verdict, const Program& winner, int periods) {
  Mark mark = {level, Outcome::wins, periods};
  if (verdict.status() == Status::optimal) mark.spare = winner.blocks() - verdict.lower_bound;
  if (!is_below(verdict, winner.blocks())) return mark;
  if (winner.procedures() <= rules.procedures())
    throw Disagreement("the winner " + program_text(winner) + " is below a proved bound");
  mark.reason = fmt::format("with {} procedures, it is shorter than any program with two", winner.procedures());
  return mark;
}

// The blocks of the winner at this place, counted from 0 and from the shortest.
int blocks_at(const std::map<int, int>& winners_by_blocks, int place) {
  auto group = winners_by_blocks.begin();
  for (; place >= group->second; ++group) place -= group->second;
  return group->first;
}

}  // namespace

int LevelSummary::winners() const {
  int all = 0;
  for (const auto& [blocks, count] : winners_by_blocks) all += count;
  return all;
}

int LevelSummary::optimal() const {
  const auto found = winners_by_blocks.find(verdict.lower_bound);
  return verdict.status() == Status::optimal && found != winners_by_blocks.end() ? found->second : 0;
}

int LevelSummary::below_optimum() const {
  int below = 0;
  for (const auto& [blocks, count] : winners_by_blocks) below += is_below(verdict, blocks) ? count : 0;
  return below;
}

std::optional<int> LevelSummary::shortest() const {
  if (winners_by_blocks.empty()) return {};
  return winners_by_blocks.begin()->first;
}

std::optional<double> LevelSummary::median() const {
  const int count = winners();
  if (count == 0) return {};
  return (blocks_at(winners_by_blocks, count / 2) + blocks_at(winners_by_blocks, (count - 1) / 2)) / 2.0;
}

Grades::Grades(const LevelIndex& index, const Submissions& submissions,
               const std::function<SolveOptions(const Level&)>& limits)
    : index_(index), submissions_(submissions) {
  submissions.for_each([&](const Submission& row) {
    const Mark mark = play(index, row);
    std::optional<int>& periods = winning_periods_.emplace_back();
    if (mark.level) ++levels_[*mark.level].programs;
    if (mark.outcome) ++played_;
    if (mark.outcome != Outcome::wins) return;
    periods = mark.periods;
    LevelSummary& summary = levels_[*mark.level];
    ++summary.winners_by_blocks[row.program->blocks()];
    const bool shorter = !summary.best_known || row.program->blocks() < summary.best_known->blocks();
    if (shorter && allows(index.levels()[*mark.level].rules, *row.program)) summary.best_known = row.program;
  });
  for (auto& [number, summary] : levels_) {
    const Level& level = index.levels()[number];
    SolveOptions options = limits(level);
    options.known = summary.best_known;
    summary.verdict = solve(level, options).verdict;
  }
}

void Grades::for_each_mark(const std::function<void(const Submission&, const Mark&)>& visit) const {
  auto next = winning_periods_.begin();
  submissions_.for_each([&](const Submission& row) {
    const std::optional<int> periods = *next++;
    if (!periods) return visit(row, play(index_, row));
    const size_t level = index_.find(row.level);
    visit(row, winner_mark(level, index_.levels()[level].rules, levels_.at(level).verdict, *row.program, *periods));
  });
}

}  // namespace lightproof

#include "cli/results.hpp"

#include <fmt/core.h>

#include "cli/map_drawing.hpp"

namespace lightproof::cli {
namespace {

std::vector<Table::Column> columns(const std::vector<Level>& levels, bool with_z3) {
  std::vector<Table::Column> all = {{"level", name_width(levels)},
                                    {"status", 10},
                                    {"blocks", -6},
                                    {"program", 20},
                                    {"periods", -1},
                                    {"time", -7},
                                    {"rules"}};
  if (with_z3) all.insert(all.begin() + 3, {"Z3 alone", -1});
  return all;
}

std::string stop_note(const Level& level, const Solution& solution) {
  const Verdict& verdict = solution.verdict;
  if (verdict.stop == Stop::shard)
    return level.name + ": this share is done; certify the collected folder to join the shares.";
  if (verdict.status() == Status::optimal) {
    return fmt::format("{}: the list of optimal programs was cut short ({}).", level.name, stop_name(verdict.stop));
  }
  std::string note = fmt::format("{}: stopped ({}). Proved: at least {}.", level.name, stop_name(verdict.stop),
                                 counted(verdict.lower_bound, "block"));
  note += verdict.program ? fmt::format(" Best found: {}.", verdict.program->blocks()) : " No winner was found.";
  if (!solution.next_size_seconds) return note;
  return fmt::format("{} Searching size {} takes about {}.", note, verdict.lower_bound,
                     duration_text(*solution.next_size_seconds));
}

}  // namespace

ExitCode exit_code_of(const Verdict& verdict) {
  return verdict.stop != Stop::none ? kStopped : verdict.unsolvable ? kNo : kYes;
}

Json solution_json(const Level& level, const Solution& solution) {
  const Verdict& verdict = solution.verdict;
  const std::optional<Program>& program = verdict.program;
  Json result = {{"name", level.name},
                 {"status", status_name(verdict.status())},
                 {"blocks", program ? Json(program->blocks()) : Json()},
                 {"lower_bound", verdict.unsolvable ? Json() : Json(verdict.lower_bound)},
                 {"program", program ? Json(program_text(*program)) : Json()},
                 {"periods", program ? Json(simulate(level, *program).periods) : Json()},
                 {"rules", rules_json(level)}};
  if (verdict.stop != Stop::none) {
    result["stopped_by"] = stop_name(verdict.stop);
    result["next_size_seconds"] = or_null(solution.next_size_seconds);
  }
  if (solution.all) {
    result["count"] = solution.all->size();
    Json& programs = result["programs"] = Json::array();
    for (const Program& one : *solution.all) {
      programs.push_back({{"program", program_text(one)}, {"periods", simulate(level, one).periods}});
    }
  }
  return result;
}

std::string bounds_text(const Verdict& verdict) {
  if (verdict.status() != Status::bounded) return verdict.unsolvable ? "-" : std::to_string(verdict.lower_bound);
  if (verdict.program) return fmt::format("{}..{}", verdict.lower_bound, verdict.program->blocks());
  return fmt::format(">={}", verdict.lower_bound);
}

int name_width(const std::vector<Level>& levels) {
  size_t width = 0;
  for (const Level& level : levels) width = std::max(width, level.name.size());
  return static_cast<int>(std::min<size_t>(width, 40));
}

ResultTable::ResultTable(const std::vector<Level>& levels, bool with_z3)
    : table_(columns(levels, with_z3)), with_z3_(with_z3) {}

void ResultTable::add(const Level& level, const Solution& solution, const std::optional<Verdict>& by_z3,
                      double seconds) {
  const Verdict& verdict = solution.verdict;
  const auto print = [&](std::vector<std::string> cells, const Program* program, const std::string& z3) {
    if (with_z3_) cells.push_back(z3);
    cells.push_back(program ? program_text(*program) : "-");
    cells.push_back(program ? std::to_string(simulate(level, *program).periods) : "-");
    if (!cells[0].empty()) cells.insert(cells.end(), {duration_text(seconds), rules_text(level)});
    table_.print(cells);
  };
  print({level.name, std::string(status_name(verdict.status())), bounds_text(verdict)},
        verdict.program ? &*verdict.program : nullptr,
        !by_z3              ? "not run"
        : by_z3->unsolvable ? "agrees"
                            : bounds_text(*by_z3));
  for (size_t i = 0; solution.all && i < solution.all->size(); ++i) {
    print({"", fmt::format("{} of {}", i + 1, solution.all->size()), ""}, &(*solution.all)[i], "");
  }
  ++rows_;
  seconds_ += seconds;
  if (verdict.status() == Status::optimal) {
    optimal_blocks_ += verdict.lower_bound;
    ++optimal_levels_;
    if (by_z3 && by_z3->lower_bound == verdict.lower_bound) ++proved_twice_;
  }
  if (verdict.stop != Stop::none) notes_.push_back(stop_note(level, solution));
}

void ResultTable::finish() const {
  if (rows_ > 1) {
    std::vector<std::string> total = {"total",
                                      fmt::format("{} optimal", optimal_levels_),
                                      std::to_string(optimal_blocks_),
                                      "",
                                      "",
                                      duration_text(seconds_)};
    if (with_z3_) total.insert(total.begin() + 3, fmt::format("{} of {}", proved_twice_, optimal_levels_));
    table_.print(total);
  }
  for (const std::string& note : notes_) print_line(note);
  print_line("Optima and bounds are over programs with at most two procedures, under the rules shown.");
}

}  // namespace lightproof::cli

#include "cli/printing/result_table.hpp"

#include <fmt/core.h>

#include "cli/printing/terminal.hpp"
#include "model/simulator.hpp"

namespace lightproof::cli {
namespace {

std::vector<Table::Column> columns(int name_width, bool with_z3) {
  std::vector<Table::Column> all = {{"level", name_width}, {"status", 10}, {"blocks", -6}, {"program", 20},
                                    {"periods", -1},       {"time", -7},   {"rules"}};
  if (with_z3) all.insert(all.begin() + 3, {"Z3 alone", -1});
  return all;
}

std::string stop_note(const Level& level, const Solution& solution) {
  const Verdict& verdict = solution.verdict;
  if (verdict.stop == Stop::shard)
    return level.name + ": this shard is done; certify the collected folder to join the shards.";
  if (verdict.status() == Status::optimal) {
    return fmt::format("{}: the list of programs was cut short ({}).", level.name, stop_name(verdict.stop));
  }
  std::string note = fmt::format("{}: stopped ({}). Proved: at least {}.", level.name, stop_name(verdict.stop),
                                 counted(verdict.lower_bound, "block"));
  note += verdict.program ? fmt::format(" Best found: {}.", verdict.program->blocks()) : " No winner was found.";
  if (!solution.next_size_seconds) return note;
  return fmt::format("{} Searching size {} takes about {}.", note, verdict.lower_bound,
                     duration_text(*solution.next_size_seconds));
}

// Z3 is not asked where the map alone shows that nothing wins.
std::string z3_cell(const std::optional<Verdict>& by_z3) {
  if (!by_z3 || by_z3->method == Method::reachability) return "not run";
  return by_z3->unsolvable ? "agrees" : bounds_text(*by_z3);
}

}  // namespace

ResultTable::ResultTable(const std::vector<Level>& levels, bool with_z3) : with_z3_(with_z3) {
  constexpr size_t kWidestName = 40;
  for (const Level& level : levels)
    name_width_ = std::max(name_width_, static_cast<int>(std::min(level.name.size(), kWidestName)));
}

void ResultTable::add(const Level& level, const Solution& solution, const std::optional<Verdict>& by_z3,
                      double seconds) {
  const Verdict& verdict = solution.verdict;
  if (!table_) table_.emplace(columns(name_width_, with_z3_));
  const auto print = [&](std::vector<std::string> cells, const Program* program, const std::string& z3) {
    if (with_z3_) cells.push_back(z3);
    cells.push_back(program ? program_text(*program) : "-");
    cells.push_back(program ? std::to_string(simulate(level, *program).periods) : "-");
    if (!cells[0].empty()) cells.insert(cells.end(), {duration_text(seconds), rules_text(level.rules)});
    table_->print(cells);
  };
  print({level.name, std::string(status_name(verdict.status())), bounds_text(verdict)},
        verdict.program ? &*verdict.program : nullptr, z3_cell(by_z3));
  for (size_t i = 0; solution.all && i < solution.all->size(); ++i) {
    print({"", fmt::format("{} of {}", i + 1, solution.all->size()), std::to_string((*solution.all)[i].blocks())},
          &(*solution.all)[i], "");
  }
  ++rows_;
  most_procedures_ = std::max(most_procedures_, level.rules.procedures());
  seconds_ += seconds;
  if (verdict.status() == Status::optimal) {
    optimal_blocks_ += verdict.lower_bound;
    ++optimal_levels_;
    if (by_z3 && by_z3->lower_bound == verdict.lower_bound) ++proved_twice_;
  }
  if (verdict.unsolvable) notes_.push_back(level.name + ": " + method_text(verdict));
  if (verdict.stop != Stop::none) notes_.push_back(stop_note(level, solution));
}

void ResultTable::finish() const {
  if (!table_) return;
  if (rows_ > 1) {
    std::vector<std::string> total = {"total",
                                      fmt::format("{} optimal", optimal_levels_),
                                      std::to_string(optimal_blocks_),
                                      "",
                                      "",
                                      duration_text(seconds_)};
    if (with_z3_) total.insert(total.begin() + 3, fmt::format("{} of {}", proved_twice_, optimal_levels_));
    table_->print(total);
  }
  for (const std::string& note : notes_) print_line(note);
  print_line(fmt::format("Optima and bounds are over programs with {}, under the rules shown.",
                         procedures_text(most_procedures_)));
}

}  // namespace lightproof::cli

// The table or the JSON lines of solve and certify.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "cli/json_lines.hpp"
#include "cli/terminal.hpp"
#include "proofs/lower_bound/certify.hpp"

namespace lightproof::cli {

ExitCode exit_code_of(const Verdict& verdict);
Json solution_json(const Level& level, const Solution& solution);

// "10", or for a bound "13..18" or ">=13", or "-" if unsolvable.
std::string bounds_text(const Verdict& verdict);

int name_width(const std::vector<Level>& levels);

class ResultTable {
 public:
  ResultTable(const std::vector<Level>& levels, bool with_z3);

  void add(const Level& level, const Solution& solution, const std::optional<Verdict>& by_z3, double seconds);
  void finish() const;

 private:
  Table table_;
  bool with_z3_;
  size_t rows_ = 0;
  int optimal_blocks_ = 0;
  size_t optimal_levels_ = 0;
  size_t proved_twice_ = 0;
  double seconds_ = 0;
  std::vector<std::string> notes_;
};

}  // namespace lightproof::cli

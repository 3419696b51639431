// The table of solve and certify.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/printing/table.hpp"
#include "proofs/lower_bound/solve.hpp"

namespace lightproof::cli {

// Prints nothing until it has a row.
class ResultTable {
 public:
  ResultTable(const std::vector<Level>& levels, bool with_z3);

  void add(const Level& level, const Solution& solution, const std::optional<Verdict>& by_z3, double seconds);
  void finish() const;

 private:
  int name_width_ = 0;
  std::optional<Table> table_;
  bool with_z3_;
  size_t rows_ = 0;
  int optimal_blocks_ = 0;
  size_t optimal_levels_ = 0;
  size_t proved_twice_ = 0;
  double seconds_ = 0;
  int most_procedures_ = 0;
  std::vector<std::string> notes_;
};

}  // namespace lightproof::cli

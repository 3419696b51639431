#pragma once

#include <string>
#include <vector>

namespace lightproof::cli {

// Prints rows as they come, so the widths are fixed beforehand. A negative width aligns to the right.
class Table {
 public:
  struct Column {
    std::string heading;
    int width = 0;
  };
  explicit Table(std::vector<Column> columns);
  void print(const std::vector<std::string>& cells) const;

 private:
  std::vector<Column> columns_;
};

}  // namespace lightproof::cli

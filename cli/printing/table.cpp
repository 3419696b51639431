#include "cli/printing/table.hpp"

#include <fmt/core.h>

#include <ranges>
#include <utility>

#include "cli/printing/terminal.hpp"

namespace lightproof::cli {

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  print(columns_ | std::views::transform(&Column::heading) | std::ranges::to<std::vector<std::string>>());
}

void Table::print(const std::vector<std::string>& cells) const {
  std::string line;
  for (size_t i = 0; i < cells.size(); ++i) {
    const size_t width = std::max<size_t>(std::abs(columns_[i].width), columns_[i].heading.size());
    line += fmt::format(fmt::runtime(columns_[i].width < 0 ? "{:>{}}  " : "{:<{}}  "), printable(cells[i]), width);
  }
  print_line(line.erase(line.find_last_not_of(' ') + 1));
}

}  // namespace lightproof::cli

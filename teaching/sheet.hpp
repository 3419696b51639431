// A table of results, whose rows are made afresh on each pass so that a long one takes no memory.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/outputs.hpp"

namespace lightproof {

struct Sheet {
  using Row = std::vector<Json>;
  using Visit = std::function<void(const Row&)>;

  std::vector<std::string> headings;
  std::function<void(const Visit&)> for_each_row;
};

std::vector<std::string> cell_texts(const Sheet::Row& row);

// Also refuses the name of a workbook, which a spreadsheet would not open as CSV.
Output reserve_csv(Outputs& outputs, const std::filesystem::path& path);

// Where cells are parted by semicolons, the decimal sign is a comma.
void write_csv(const Output::Sink& sink, const Sheet& sheet, char separator);

}  // namespace lightproof

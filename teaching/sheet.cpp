#include "teaching/sheet.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "teaching/csv.hpp"

namespace lightproof {
namespace {

bool is_ascii(const std::string& text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 128; });
}

bool is_ascii(const Sheet& sheet) {
  bool ascii = std::ranges::all_of(sheet.headings, [](const std::string& heading) { return is_ascii(heading); });
  sheet.for_each_row([&](const Sheet::Row& row) {
    for (const Json& cell : row) ascii = ascii && (!cell.is_string() || is_ascii(cell.get_ref<const std::string&>()));
  });
  return ascii;
}

}  // namespace

std::vector<std::string> cell_texts(const Sheet::Row& row) {
  std::vector<std::string> cells(row.size());
  std::ranges::transform(row, cells.begin(), [](const Json& value) {
    if (value.is_number_integer()) return std::to_string(value.get<std::int64_t>());
    return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
  });
  return cells;
}

Output reserve_csv(Outputs& outputs, const std::filesystem::path& path) {
  for (const char* workbook : {".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}) {
    if (lower(path.extension().string()) != workbook) continue;
    throw InputError(path.string(), "workbooks cannot be written; save as CSV, under a name that ends in .csv");
  }
  return outputs.reserve(path);
}

void write_csv(const Output::Sink& sink, const Sheet& sheet, char separator) {
  if (!is_ascii(sheet)) sink("\xEF\xBB\xBF");  // Without a byte-order mark, Excel misreads such text.
  sink(csv_line(sheet.headings, separator));
  sheet.for_each_row([&](const Sheet::Row& row) {
    std::vector<std::string> cells = cell_texts(row);
    for (size_t i = 0; i < row.size() && separator == ';'; ++i) {
      if (row[i].is_number_float()) std::ranges::replace(cells[i], '.', ',');
    }
    sink(csv_line(cells, separator));
  });
}

}  // namespace lightproof

// Tables as spreadsheets save and open them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lightproof {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;
};

// Leaves out empty rows. A row with a stray quote is read by itself, so it cannot swallow the rows after it.
class CsvReader {
 public:
  CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}
  std::optional<CsvRow> next();

 private:
  CsvRow take_row();

  std::string_view rest_;
  char separator_;
  int line_ = 1;
};

// One line. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');

}  // namespace lightproof

#include "model/csv.hpp"

#include <csv.h>

#include <algorithm>

#include "model/text.hpp"

namespace lightproof {
namespace {

class RecordParser {
 public:
  RecordParser(char separator, unsigned char options) {
    csv_init(&parser_, options | CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
  }
  ~RecordParser() { csv_free(&parser_); }
  RecordParser(const RecordParser&) = delete;
  RecordParser& operator=(const RecordParser&) = delete;

  bool feed(std::string_view text) {
    return csv_parse(&parser_, text.data(), text.size(), take_cell, end_row, this) == text.size();
  }
  void finish() { csv_fini(&parser_, take_cell, end_row, this); }

  std::vector<std::string> cells;
  bool ended = false;

 private:
  static void take_cell(void* text, size_t size, void* self) {
    static_cast<RecordParser*>(self)->cells.emplace_back(std::string_view(static_cast<const char*>(text), size));
  }
  static void end_row(int /*terminator*/, void* self) { static_cast<RecordParser*>(self)->ended = true; }

  csv_parser parser_{};
};

bool looks_like_formula(std::string_view cell) {
  const std::string_view text = trim(cell);
  if (text.starts_with('-') && text.size() > 1 && text.find_first_not_of("0123456789.", 1) == std::string_view::npos)
    return false;
  return text.find_first_of("=+-@") == 0 || cell.find_first_of("\t\r") == 0;
}

}  // namespace

std::vector<CsvRow> parse_csv(std::string_view text, char separator) {
  constexpr size_t kMostLinesInARow = 1000;
  const std::vector<Line> lines = all_lines(text);
  std::vector<CsvRow> rows;
  for (size_t first = 0, end = 0; first < lines.size(); first = end) {
    RecordParser strict(separator, CSV_STRICT);
    for (end = first; !strict.ended && end < std::min(lines.size(), first + kMostLinesInARow); ++end) {
      if (!strict.feed(lines[end].text) || !strict.feed("\n")) break;
    }
    CsvRow row = {lines[first].number, std::move(strict.cells)};
    if (!strict.ended) {
      RecordParser lenient(separator, 0);
      lenient.feed(lines[first].text);
      lenient.finish();
      row.cells = std::move(lenient.cells);
      end = first + 1;
    }
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !trim(cell).empty(); }))
      rows.push_back(std::move(row));
  }
  return rows;
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    const std::string text = looks_like_formula(cell) ? "'" + cell : cell;
    std::string quoted(2 * text.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
    // Semicolons and tabs separate cells in some spreadsheets, and what follows one could be a formula.
    line += (text.find_first_of(",;\t\"\r\n") == std::string::npos ? text : quoted) + ',';
  }
  line.back() = '\n';
  return line;
}

}  // namespace lightproof

#include "teaching/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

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

std::string in_quotes(const std::string& text) {
  std::string quoted(2 * text.size() + 2, '\0');
  quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
  return quoted;
}

}  // namespace

CsvRow CsvReader::take_row() {
  constexpr int kMostLinesInARow = 1000;
  RecordParser strict(separator_, CSV_STRICT);
  std::string_view after = rest_;
  int lines = 0;
  while (!strict.ended && !after.empty() && lines++ < kMostLinesInARow) {
    if (!strict.feed(take_line(after)) || !strict.feed("\n")) break;
  }
  if (strict.ended) {
    rest_ = after;
    return {std::exchange(line_, line_ + lines), std::move(strict.cells)};
  }
  RecordParser lenient(separator_, 0);
  lenient.feed(take_line(rest_));
  lenient.finish();
  return {line_++, std::move(lenient.cells)};
}

std::optional<CsvRow> CsvReader::next() {
  while (!rest_.empty()) {
    CsvRow row = take_row();
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !trim(cell).empty(); })) return row;
  }
  return {};
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    const std::string text = looks_like_formula(cell) ? "'" + cell : cell;
    // Semicolons and tabs separate cells in some spreadsheets, and what follows one could be a formula.
    line += text.find_first_of(",;\t\"\r\n") == std::string::npos ? text : in_quotes(text);
    line += ',';
  }
  line.back() = '\n';
  return line;
}

}  // namespace lightproof

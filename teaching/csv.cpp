#include "teaching/csv.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace lightproof {
namespace {

// One record, as RFC 4180 has it, but for blanks around its cells.
class RecordParser {
 public:
  explicit RecordParser(char separator) : separator_(separator) {}

  void feed(std::string_view line) {
    if (quoted_) cells.back() += '\n';
    while (true) {
      if (!quoted_) begin_cell(line);
      if (quoted_) take_quoted(line);
      if (line.empty()) return;
      line.remove_prefix(1);
    }
  }

  bool ended() const { return !quoted_; }

  std::vector<std::string> cells;
  bool stray_quote = false;

 private:
  // These two leave the line at its next separator.
  void begin_cell(std::string_view& line) {
    const std::string_view bare = line.substr(0, line.find(separator_));
    quoted_ = trim(bare).starts_with('"');
    cells.emplace_back(quoted_ ? "" : trim(bare));
    line.remove_prefix(quoted_ ? line.find('"') + 1 : bare.size());
  }

  void take_quoted(std::string_view& line) {
    while (quoted_ && !line.empty()) {
      const size_t quote = std::min(line.find('"'), line.size());
      cells.back() += line.substr(0, quote);
      line.remove_prefix(quote);
      if (line.empty()) return;
      line.remove_prefix(1);
      const size_t next = std::min(line.find_first_not_of(separator_ == '\t' ? " " : " \t"), line.size());
      quoted_ = next < line.size() && line[next] != separator_;
      if (quoted_) cells.back() += '"';
      stray_quote = stray_quote || (quoted_ && !line.starts_with('"'));
      line.remove_prefix(!quoted_ ? next : line.starts_with('"') ? 1 : 0);
    }
  }

  char separator_;
  bool quoted_ = false;
};

bool looks_like_formula(std::string_view cell) {
  const std::string_view text = trim(cell);
  if (text.starts_with('-') && text.size() > 1 && text.find_first_not_of("0123456789.", 1) == std::string_view::npos)
    return false;
  return text.find_first_of("=+-@") == 0 || cell.find_first_of("\t\r") == 0;
}

std::string in_quotes(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

CsvRow CsvReader::take_row() {
  constexpr int kMostLinesInARow = 1000;
  RecordParser whole(separator_);
  std::string_view after = rest_;
  int lines = 0;
  do {
    whole.feed(take_line(after));
  } while (++lines < kMostLinesInARow && !whole.ended() && !whole.stray_quote && !after.empty());
  if (whole.ended() && !whole.stray_quote) {
    rest_ = after;
    return {std::exchange(line_, line_ + lines), std::move(whole.cells)};
  }
  RecordParser alone(separator_);
  alone.feed(take_line(rest_));
  return {line_++, std::move(alone.cells)};
}

std::optional<CsvRow> CsvReader::next() {
  while (!rest_.empty()) {
    CsvRow row = take_row();
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !trim(cell).empty(); })) return row;
  }
  return {};
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) {
    const std::string text = looks_like_formula(cell) ? "'" + cell : cell;
    // Each of these separates cells in some spreadsheet, and what follows one could be a formula.
    line += text.find_first_of(",;\t\"\r\n") == std::string::npos ? text : in_quotes(text);
    line += separator;
  }
  line.back() = '\n';
  return line;
}

}  // namespace lightproof

#include "model/formats/board_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace lightproof {
namespace {

constexpr std::string_view kOn = "1#xX";
constexpr std::string_view kOff = "0.-";
constexpr std::string_view kSeparators = ",;\t";
constexpr char kEmpty = ' ';  // a spreadsheet's cell with nothing in it

struct TypedRow {
  int line = 0;
  std::string cells;
};

Bits parse_hex(std::string_view digits, size_t bits, std::string_view field) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError("Flip ID", fmt::format("the {} {}", field, cause));
  };
  if (digits.size() != (bits + 3) / 4)
    refuse(fmt::format("has {} digits, but this size needs {}", digits.size(), (bits + 3) / 4));
  Bits values(bits);
  for (size_t at = 0; at < digits.size(); ++at) {
    const size_t digit = std::string_view("0123456789abcdef").find(lower(digits.substr(at, 1)));
    if (digit > 15)
      refuse(fmt::format("has {} at digit {}, which is not hexadecimal", quote(digits.substr(at, 1)), at + 1));
    // Flip leaves arbitrary bits in the padding.
    for (size_t bit = 4 * at; bit < std::min(4 * at + 4, bits); ++bit) values.flip(bit, (digit & 8 >> bit % 4) != 0);
  }
  return values;
}

// A character for each cell between separators; nothing if one has more, and so the line is not a spreadsheet's.
std::optional<std::string> sheet_cells(std::string_view line) {
  std::string cells(1, kEmpty);
  for (const char c : line) {
    if (kSeparators.contains(c)) {
      cells += kEmpty;
    } else if (c != ' ' && c != '"' && std::exchange(cells.back(), c) != kEmpty) {
      return {};
    }
  }
  return cells;
}

// Drops the empty rows and columns on all four sides.
void trim_empty_border(std::vector<TypedRow>& rows) {
  const auto filled = [](const TypedRow& row) { return !trim(row.cells).empty(); };
  rows.erase(std::find_if(rows.rbegin(), rows.rend(), filled).base(), rows.end());
  rows.erase(rows.begin(), std::ranges::find_if(rows, filled));
  size_t left = std::string::npos;
  size_t right = 0;
  for (const TypedRow& row : rows) {
    left = std::min(left, row.cells.find_first_not_of(kEmpty));
    right = std::max(right, row.cells.find_last_not_of(kEmpty) + 1);
  }
  for (TypedRow& row : rows) row.cells = row.cells.substr(left, right - left);
}

// A spreadsheet saves rows of one length, in which an empty cell is a light that is off. Where the sheet spells "off"
// out, an empty border is no part of the board.
std::optional<std::vector<TypedRow>> sheet_rows(const std::vector<Line>& lines, bool spells_off,
                                                const std::string& source) {
  std::vector<TypedRow> rows;
  for (const auto& [number, line] : lines) {
    std::optional<std::string> cells = sheet_cells(line);
    if (!cells || (spells_off && !rows.empty() && cells->size() != rows[0].cells.size())) return {};
    rows.push_back({number, std::move(*cells)});
  }
  if (spells_off) {
    trim_empty_border(rows);
    return rows;
  }
  const auto ends_in_padding = [](const TypedRow& row) {
    return row.cells.size() > 2 && row.cells.find(kEmpty) == row.cells.size() - 1;
  };
  if (!rows.empty() && std::ranges::all_of(rows, ends_in_padding)) {
    throw InputError(source, rows[0].line,
                     "each row ends in a separator; remove it, or write 0 for a light that is off");
  }
  return rows;
}

std::vector<TypedRow> typed_rows(std::string_view text, const std::string& source) {
  std::vector<Line> lines = all_lines(text);
  std::erase_if(lines, [](const Line& line) { return line.text.find_first_not_of(' ') == std::string_view::npos; });
  for (const auto& [number, line] : lines) {
    const size_t stray = line.find_first_not_of(fmt::format("{}{}{} \"", kOn, kOff, kSeparators));
    if (stray == std::string_view::npos) continue;
    throw InputError(source, number,
                     fmt::format("stray character at {}, column {}; write 1, # or x for on and 0, . or - for off",
                                 quote(line.substr(stray, 8)), stray + 1));
  }
  if (auto rows = sheet_rows(lines, text.find_first_of(kOff) != std::string_view::npos, source)) return *rows;
  std::vector<TypedRow> rows;
  for (const auto& [number, line] : lines) {
    std::string cells(line);
    std::erase_if(cells, [](char c) { return !kOn.contains(c) && !kOff.contains(c); });
    if (!cells.empty()) rows.push_back({number, std::move(cells)});
  }
  return rows;
}

LightsBoard parse_rows(std::string_view text, const std::string& source) {
  LightsBoard board;
  for (const auto& [number, cells] : typed_rows(text, source)) {
    if (cells.size() > kLargestBoardSide || board.height == kLargestBoardSide) {
      throw InputError(source, number, fmt::format("a side is longer than the limit of {}", kLargestBoardSide));
    }
    if (board.height++ > 0 && std::ssize(cells) != board.width) {
      throw InputError(source, number,
                       fmt::format("this row has {} cells but the first has {}", cells.size(), board.width));
    }
    board.width = static_cast<int>(cells.size());
    Bits& row = board.rows.emplace_back(cells.size());
    for (size_t x = 0; x < cells.size(); ++x) row.flip(x, kOn.contains(cells[x]));
  }
  if (board.height == 0) throw InputError(source, 1, "the file holds no rows");
  return board;
}

}  // namespace

bool is_flip_id(std::string_view text) {
  const size_t colon = text.find(':');
  return colon != std::string_view::npos && text.find_first_of("0123456789") == 0 &&
         text.find_first_not_of("0123456789xXcr") == colon;
}

LightsBoard parse_flip_id(std::string_view id) {
  std::string_view size = id.substr(0, id.find(':'));
  const std::string_view fields = id.substr(size.size() + 1);
  if (size.ends_with('c') || size.ends_with('r')) size.remove_suffix(1);  // how the matrix was generated
  LightsBoard board;
  std::tie(board.width, board.height) = parse_size(size, kMostFlipCells, "Flip ID");
  if (board.cells() > kMostFlipCells)
    throw InputError("Flip ID", fmt::format("more than the limit of {} cells", kMostFlipCells));
  const size_t comma = fields.find(',');
  if (comma == std::string_view::npos)
    throw InputError("Flip ID", "no comma between the matrix and the grid; is it cut short?");
  const size_t cells = board.cells();
  const Bits matrix = parse_hex(trim(fields.substr(0, comma)), cells * cells, "matrix");
  const Bits lights = parse_hex(trim(fields.substr(comma + 1)), cells, "grid");
  for (size_t at = 0; at < cells; at += board.width) board.rows.push_back(lights.slice(at, board.width));
  std::vector<Bits> clicks;
  bool crosses = true;
  for (size_t cell = 0; cell < cells; ++cell) {
    Bits rest = clicks.emplace_back(matrix.slice(cell * cells, cells));
    for (const int toggled : board.toggled_by(static_cast<int>(cell))) rest.flip(toggled);
    crosses = crosses && rest.count() == 0;
  }
  if (!crosses) board.matrix = std::move(clicks);
  return board;
}

LightsBoard parse_lights_board(std::string_view text, const std::string& source) {
  if (!is_flip_id(trim(text))) return parse_rows(text, source);
  try {
    return parse_flip_id(trim(text));
  } catch (const InputError& error) {
    throw InputError(source, 1, error.what());
  }
}

}  // namespace lightproof

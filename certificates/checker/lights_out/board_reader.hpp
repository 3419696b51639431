// Board files, as docs/lights-out.md defines them. Only --board reads one.
#pragma once

#include "board.hpp"

namespace checker::lights_out {

inline std::vector<Bits> rows_of_hex(std::string_view digits, size_t rows, size_t width) {
  require(digits.size() == (rows * width + 3) / 4, "this part of the Flip ID has the wrong length");
  std::vector<Bits> bits(rows, zeros(width));
  for (size_t i = 0; i < rows * width; ++i) {
    const size_t digit = std::string_view("0123456789ABCDEF").find(upper(digits.substr(i / 4, 1)));
    require(digit < 16, "expected hexadecimal digits");
    flip(bits[i / width], i % width, (digit & 8 >> i % 4) != 0);
  }
  return bits;
}

inline Board read_flip_id(std::string_view id) {
  const Words fields = split(id, ":, \t\r\n");
  const Words sides = fields.empty() ? fields : split(fields[0], "xXcr");
  require(fields.size() == 3 && (sides.size() == 1 || sides.size() == 2), "expected a Flip ID, WxH:MATRIX,GRID");
  Board board = {static_cast<size_t>(number(sides.front(), 1, 4096)),
                 static_cast<size_t>(number(sides.back(), 1, 4096))};
  board.matrix = rows_of_hex(fields[1], board.cells(), board.cells());
  board.lights = rows_of_hex(fields[2], board.height, board.width);
  return board;
}

using Cells = std::vector<std::string>;  // by row: 1, 0, or a space where a spreadsheet's cell is empty

// Each line with a comma for each separator, and without spaces and quotes.
inline Cells plain_lines(std::string_view text) {
  Cells lines;
  for (const std::string_view typed : split(text, "\r\n")) {
    std::string line;
    for (const char c : typed) {
      const size_t kind = std::string_view("1#xX0.-,;\t \"").find(c);
      require(kind != std::string_view::npos, "a cell is 1, # or x if it is on, and 0, . or - if it is off");
      if (kind < 10) line += "1111000,,,"[kind];
    }
    if (typed.find_first_not_of(' ') != std::string_view::npos) lines.push_back(line);
  }
  return lines;
}

// Nothing unless each line has at most one character between separators.
inline Cells sheet_cells(const Cells& lines) {
  Cells rows;
  for (const std::string& line : lines) {
    std::string& row = rows.emplace_back(" ");
    for (const char c : line) {
      if (c != ',' && row.back() != ' ') return {};
      c == ',' ? row.push_back(' ') : void(row.back() = c);
    }
  }
  return rows;
}

inline Cells without_empty_border(const Cells& rows) {
  size_t top = rows.size();
  size_t left = std::string::npos;
  size_t bottom = 0;
  size_t right = 0;
  for (size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].find_first_not_of(' ') == std::string::npos) continue;
    top = std::min(top, y);
    bottom = y + 1;
    left = std::min(left, rows[y].find_first_not_of(' '));
    right = std::max(right, rows[y].find_last_not_of(' ') + 1);
  }
  Cells inner;
  for (size_t y = top; y < bottom; ++y) inner.push_back(rows[y].substr(left, right - left));
  return inner;
}

inline Cells read_cells(std::string_view text) {
  Cells lines = plain_lines(text);
  const Cells sheet = sheet_cells(lines);
  const bool spells_off = text.find_first_of("0.-") != std::string_view::npos;
  const bool even = std::ranges::all_of(sheet, [&](const std::string& row) { return row.size() == sheet[0].size(); });
  if (!sheet.empty() && (even || !spells_off)) return spells_off ? without_empty_border(sheet) : sheet;
  for (std::string& line : lines) std::erase(line, ',');
  std::erase(lines, "");
  return lines;
}

inline Board read_rows(std::string_view text) {
  Cells rows = read_cells(text);
  require(!rows.empty(), "the file holds no rows");
  Board board = {rows[0].size(), rows.size()};
  for (std::string& row : rows) {
    std::ranges::replace(row, ' ', '0');
    board.lights.push_back(read_bits(row, board.width));
  }
  return board;
}

inline bool clicks_are_crosses(const Board& board) {
  const auto apart = [](size_t a, size_t b) { return std::max(a, b) - std::min(a, b); };
  for (size_t click = 0; click < board.matrix.size(); ++click) {
    for (size_t cell = 0; cell < board.cells(); ++cell) {
      const size_t steps =
          apart(click % board.width, cell % board.width) + apart(click / board.width, cell / board.width);
      if (get(board.matrix[click], cell) != (steps <= 1)) return false;
    }
  }
  return true;
}

// So that the same puzzle compares equal however it was written.
inline Board in_normal_form(Board board) {
  if (clicks_are_crosses(board)) board.matrix.clear();
  if (std::ranges::count(board.lights, board.lights[0]) == std::ssize(board.lights)) board.lights.resize(1);
  return board;
}

inline Board read_board_file(const Reader& reader, bool torus) {
  const std::string_view text = reader.rest();
  Board board = text.contains(':') ? read_flip_id(text) : read_rows(text);
  board.torus = torus;
  return board;
}

}  // namespace checker::lights_out

#include "model/lights_board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "model/files.hpp"
#include "model/input_error.hpp"
#include "model/text.hpp"

namespace lightproof {
namespace {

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

LightsBoard parse_flip(std::string_view id) {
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

LightsBoard parse_rows(std::string_view text, const std::string& source) {
  LightsBoard board;
  for (const auto& [number, line] : content_lines(text)) {
    std::string cells(line);
    std::erase_if(cells, [](char c) { return c == ' ' || c == '\t' || c == ',' || c == ';'; });
    if (cells.empty()) continue;
    if (const size_t stray = line.find_first_not_of("01.# \t,;"); stray != std::string_view::npos) {
      throw InputError(source, number,
                       fmt::format("stray character at {}, column {}; write 1 or # for on and 0 or . for off",
                                   quote(line.substr(stray, 8)), stray + 1));
    }
    if (cells.size() > kLargestBoardSide || board.height == kLargestBoardSide) {
      throw InputError(source, number, fmt::format("a side is longer than the limit of {}", kLargestBoardSide));
    }
    if (board.height++ > 0 && std::ssize(cells) != board.width) {
      throw InputError(source, number,
                       fmt::format("this row has {} cells but the first has {}", cells.size(), board.width));
    }
    board.width = static_cast<int>(cells.size());
    Bits& row = board.rows.emplace_back(cells.size());
    for (size_t x = 0; x < cells.size(); ++x) row.flip(x, cells[x] == '1' || cells[x] == '#');
  }
  if (board.height == 0) throw InputError(source, 1, "the file holds no rows");
  return board;
}

bool is_flip_id(std::string_view text) {
  const size_t colon = text.find(':');
  return colon != std::string_view::npos && text.find_first_not_of("0123456789xXcr") == colon &&
         text.find_first_of("xX") < colon;
}

LightsBoard parse_board(const std::string& argument) {
  const std::string_view typed = trim(argument);
  const size_t after_size = typed.find_first_not_of("0123456789xX -");
  std::error_code missing;
  const bool is_size = after_size == std::string_view::npos && typed.find_first_of("xX") != std::string_view::npos;
  if (is_size || (after_size == std::string_view::npos && !std::filesystem::exists(argument, missing))) {
    const auto [width, height] = parse_size(typed, kLargestBoardSide, "board");
    return {width, height};
  }
  if (is_flip_id(typed)) return parse_flip(typed);
  if (is_flip_id(std::string(typed.substr(0, typed.find('#'))) + ":") && !std::filesystem::exists(argument, missing)) {
    throw InputError(argument, "this is Flip's random seed; copy the game ID from Game > Specific instead");
  }
  return parse_lights_board(read_text_file(argument), argument);
}

}  // namespace

LightsBoard parse_lights_board(std::string_view text, const std::string& source) {
  if (!is_flip_id(trim(text))) return parse_rows(text, source);
  try {
    return parse_flip(trim(text));
  } catch (const InputError& error) {
    throw InputError(source, 1, error.what());
  }
}

std::vector<int> LightsBoard::toggled_by(int cell) const {
  std::vector<int> toggled;
  if (!matrix.empty()) {
    for (int other = 0; other < cells(); ++other) {
      if (matrix[cell][other]) toggled.push_back(other);
    }
    return toggled;
  }
  for (const auto& [right, down] :
       {std::pair(0, 0), std::pair(1, 0), std::pair(-1, 0), std::pair(0, 1), std::pair(0, -1)}) {
    const int x = wraps_across() ? (cell % width + right + width) % width : cell % width + right;
    const int y = wraps_down() ? (cell / width + down + height) % height : cell / width + down;
    if (x >= 0 && x < width && y >= 0 && y < height) toggled.push_back(y * width + x);
  }
  return toggled;
}

Bits LightsBoard::lights() const {
  Bits all(cells(), rows.empty());
  for (size_t y = 0; y < rows.size(); ++y) all.paste(y * width, rows[y]);
  return all;
}

LightsBoard load_lights_board(const std::string& argument, bool torus) {
  LightsBoard board = parse_board(argument);
  board.torus = torus;
  if (torus && !board.matrix.empty())
    throw InputError("--torus does not apply to a Flip ID with a click matrix of its own");
  if (torus && std::max(board.width, board.height) > kLargestTorusSide) {
    throw InputError(fmt::format("a side of the torus is longer than the limit of {}", kLargestTorusSide));
  }
  return board;
}

}  // namespace lightproof

#include "model/formats/level_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/formats/settings.hpp"
#include "model/program.hpp"

namespace lightproof {
namespace {

// Throws a bare cause; parse_level adds the place.
void read_row(std::string_view text, Level& level) {
  const auto words = split_words(text);
  const int width = static_cast<int>(words.size());
  if (width > kLargestSide || level.height == kLargestSide) {
    throw InputError(fmt::format("the map is larger than the limit of {0} by {0} tiles", kLargestSide));
  }
  if (level.height > 0 && width != level.width) {
    throw InputError(
        fmt::format("this row has {} tiles but the first has {}; write '.' for a hole", width, level.width));
  }
  for (const std::string_view word : words) {
    const bool light = word.ends_with('*');
    const bool elevator = word.ends_with('^');
    const auto height = parse_count(word.substr(0, word.size() - (light || elevator ? 1 : 0)), kLargestNumber);
    if (!height && word != ".") {
      throw InputError(fmt::format(
          "bad tile {}; write a height from 0 to {}, with '*' on a light or '^' on an elevator, or '.' for a hole",
          quote(word), kLargestNumber));
    }
    level.tiles.push_back({height.value_or(-1), light, elevator});
  }
  level.width = width;
  ++level.height;
}

}  // namespace

Level parse_level(std::string_view text, const std::string& source) {
  Level level;
  level.name = printable(std::filesystem::path(source).stem().string());
  std::map<std::string, int> line_of;
  std::string key;
  int last_line = 1;
  for (const auto& [number, line] : content_lines(text, '#')) {
    last_line = number;
    try {
      if (const size_t colon = line.find(':'); colon != std::string_view::npos) {
        key = lower(trim(line.substr(0, colon)));
        if (!line_of.emplace(key, number).second) throw InputError(quote(key) + " is given twice");
        read_setting(key, trim(line.substr(colon + 1)), level);
        require_consistent(level.rules);
      } else if (key == "grid") {
        read_row(line, level);
      } else {
        throw InputError(fmt::format("expected 'key: value', or 'grid:' before the rows, not {}", quote(line)));
      }
    } catch (const InputError& error) {
      throw InputError(source, number, error.what());
    }
  }
  for (const char* required : {"start", "grid"}) {
    if (!line_of.contains(required)) throw InputError(source, last_line, fmt::format("no '{}:' line", required));
  }
  if (level.light_count() == 0) throw InputError(source, line_of["grid"], "the grid has no light; mark one with '*'");
  if (level.tile(level.start.x, level.start.y).hole()) {
    throw InputError(source, line_of["start"], "the start is off the map or on a hole; columns and rows count from 0");
  }
  return level;
}

std::string level_text(const Level& level) {
  std::string name = level.name;
  std::ranges::replace(name, '#', '_');  // A name from a file's stem must not start a comment.
  std::string text = name.empty() ? "" : fmt::format("name: {}\n", name);
  for (const auto& [key, value] : settings_of(level)) text += fmt::format("{}: {}\n", key, value);
  text += fmt::format("start: {} {} {}\ngrid:\n", level.start.x, level.start.y, kFacings[level.start.facing]);
  const size_t column = std::to_string(std::ranges::max(level.tiles, {}, &Tile::height).height).size() + 1;
  for (int y = 0; y < level.height; ++y) {
    std::string row;
    for (int x = 0; x < level.width; ++x) {
      const Tile tile = level.tile(x, y);
      row += fmt::format("{:<{}} ",
                         tile.hole() ? "."
                                     : std::to_string(tile.height) + (tile.light      ? "*"
                                                                      : tile.elevator ? "^"
                                                                                      : ""),
                         column);
    }
    text += fmt::format("{}\n", trim(row));
  }
  return text;
}

}  // namespace lightproof

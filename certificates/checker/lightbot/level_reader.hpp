#pragma once

#include <map>
#include <optional>

#include "../reader.hpp"
#include "game.hpp"

namespace checker {

inline std::string read_blocks(std::string_view text) {
  std::string blocks;
  for (const char letter : upper(text)) blocks += letter == 'W' ? 'F' : letter == 'S' ? 'X' : letter;
  require(blocks.find_first_not_of("FJLRX1234") == std::string::npos, "the blocks are F, J, L, R, X and 1 to 4");
  return blocks;
}

// Digits are counts here, so there is no call.
inline std::string read_repeats(std::string_view text) {
  std::string blocks;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (std::isdigit(static_cast<unsigned char>(text[at]))) {
      const size_t bracket = text.find('(', at);
      require(bracket != std::string_view::npos, "a program has calls or repeats, never both");
      blocks += repeat_of(number(text.substr(at, bracket - at), 2, 99));
      at = bracket;
      ++depth;
    } else {
      blocks += text[at] == ')' && depth-- > 0 ? ")" : read_blocks(text.substr(at, 1));
    }
  }
  require(depth == 0, "a repeat has no ')'");
  return blocks;
}

inline Program read_program(std::string_view text) {
  if (text.contains('(')) return {read_repeats(text)};
  Program program;
  for (std::string& routine : program) {
    routine = read_blocks(text.substr(0, text.find('/')));
    text.remove_prefix(std::min(text.size(), routine.size() + 1));
  }
  require(text.empty(), "the program has more than four procedures");
  return program;
}

inline void read_row(const Words& tiles, Level& level) {
  require(tiles.size() <= kSide && level.rows < kSide, "the map is larger than 64 by 64");
  require(level.rows == 0 || std::ssize(tiles) == level.columns, "the rows differ in length");
  level.columns = static_cast<int>(tiles.size());
  for (int x = 0; x < level.columns; ++x) {
    std::string_view tile = tiles[x];
    if (tile == ".") continue;
    const int cell = cell_at(x, level.rows);
    const char mark = tile.back();
    if (mark == '*' || mark == '^') tile.remove_suffix(1);
    level.height[cell] = number(tile, 0, kLargestNumber);
    if (mark == '*') level.light[cell] = level.lights++;
    if (mark == '^') {
      level.elevator[cell] = static_cast<int>(level.elevators.size());
      level.elevators.push_back(level.height[cell]);
    }
  }
  ++level.rows;
}

inline void read_setting(const std::string& key, const Words& values, Level& level, std::optional<int>& procedures) {
  std::string joined;
  for (const std::string_view value : values) joined += upper(value);
  if (key == "SLOTS") {
    require(!values.empty() && values.size() <= kRoutines, "expected one to five slot counts");
    for (const std::string_view value : values)
      level.slots.push_back(number(value, level.slots.empty(), kLargestNumber));
  } else if (key == "PROCEDURES") {
    procedures = number(values.size() == 1 ? values[0] : "", 0, kRoutines - 1);
  } else if (key == "REPEAT") {
    level.largest_count = number(values.size() == 1 ? values[0] : "", 2, 99);
  } else if (key == "RECURSION") {
    require(joined == "YES" || joined == "NO", "recursion is yes or no");
    level.recursion = joined == "YES";
  } else if (key == "JUMP-DOWN") {
    require(joined == "ANY" || joined == "ONE", "jump-down is any or one");
    level.jumps_down_one = joined == "ONE";
  } else if (key == "COMMANDS") {
    const std::string listed = read_blocks(joined);
    std::erase_if(level.commands, [&](char block) { return !listed.contains(block); });
  } else if (key == "LIGHTS") {
    require(joined == "TOGGLE" || joined == "STICKY", "lights are toggle or sticky");
    level.sticky = joined == "STICKY";
  } else if (key == "START") {
    require(values.size() == 3 && values[2].size() == 1, "expected a column, a row and a facing");
    const size_t facing = std::string_view("NESW").find(joined.back());
    require(facing < 4, "the facing must be N, E, S or W");
    const int cell = cell_at(number(values[0], 0, kSide - 1), number(values[1], 0, kSide - 1));
    level.start = 4 * cell + static_cast<int>(facing);
  } else {
    require(key == "GRID" ? values.empty()
                          : key == "NAME" || key == "SOLUTION" || key == "PAR" || key == "MEDALS" || key == "REQUIRES",
            "not a line of a level");
  }
}

// Takes the procedures that do not exist off the commands.
inline void keep_procedures(Level& level, std::optional<int> stated) {
  const bool repeats = level.largest_count > 0;
  require(!repeats || (stated <= 0 && level.slots.size() <= 1), "a level has procedures or repeats, never both");
  const int listed = static_cast<int>(level.slots.size()) - 1;
  const int last = repeats ? 0 : listed < 0 ? stated.value_or(2) : std::min(listed, stated.value_or(listed));
  std::erase_if(level.commands, [&](char block) { return is_call(block) && block - '0' > last; });
}

// Reads up to the line "evidence:" or the end.
inline Level read_level(Reader& reader, std::string& name) {
  Level level;
  std::map<std::string, std::string_view> settings;
  std::string key;
  std::optional<int> procedures;
  for (std::string_view line = reader.next(); !line.empty(); line = reader.next()) {
    const size_t colon = line.find(':');
    if (colon == std::string_view::npos) {
      require(key == "GRID", "expected 'key: value'");
      read_row(split(line), level);
      continue;
    }
    const Words before = split(line.substr(0, colon));
    key = before.size() == 1 ? upper(before[0]) : "";
    if (key == "EVIDENCE" && split(line.substr(colon + 1)).empty()) break;
    require(settings.emplace(key, line.substr(colon + 1)).second, "this key is given twice");
    read_setting(key, split(settings[key], " \t,"), level, procedures);
  }
  keep_procedures(level, procedures);
  require(level.lights > 0, "the level has no grid with a light");
  require(level.height[level.start / 4] != kHole, "the level has no start on a tile");
  for (const std::string_view word : split(settings["NAME"])) name.append(name.empty() ? "" : " ").append(word);
  return level;
}

}  // namespace checker

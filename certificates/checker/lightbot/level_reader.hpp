#pragma once

#include <map>

#include "../reader.hpp"
#include "game.hpp"

namespace checker {

inline std::string read_blocks(std::string_view text) {
  std::string blocks;
  for (const char letter : upper(text)) blocks += letter == 'W' ? 'F' : letter == 'S' ? 'X' : letter;
  require(blocks.find_first_not_of("FJLRX12") == std::string::npos, "the blocks are F, J, L, R, X, 1 and 2");
  return blocks;
}

inline Program read_program(std::string_view text) {
  Program program;
  for (std::string& routine : program) {
    routine = read_blocks(text.substr(0, text.find('/')));
    text.remove_prefix(std::min(text.size(), routine.size() + 1));
  }
  require(text.empty(), "the program has more than two procedures");
  return program;
}

inline void read_row(const Words& tiles, Level& level) {
  require(tiles.size() <= kSide && level.rows < kSide, "the map is larger than 64 by 64");
  require(level.rows == 0 || std::ssize(tiles) == level.columns, "the rows differ in length");
  level.columns = static_cast<int>(tiles.size());
  for (int x = 0; x < level.columns; ++x) {
    std::string_view tile = tiles[x];
    if (tile == ".") continue;
    if (tile.ends_with('*')) {
      tile.remove_suffix(1);
      level.light[cell_at(x, level.rows)] = level.lights++;
    }
    level.height[cell_at(x, level.rows)] = number(tile, 0, kLargestNumber);
  }
  ++level.rows;
}

inline void read_setting(const std::string& key, const Words& values, Level& level) {
  std::string joined;
  for (const std::string_view value : values) joined += upper(value);
  if (key == "SLOTS") {
    require(values.size() == 3, "expected three slot counts");
    level.slots.emplace();
    for (int routine = 0; routine < 3; ++routine)
      (*level.slots)[routine] = number(values[routine], routine == 0, kLargestNumber);
  } else if (key == "COMMANDS") {
    const std::string listed = read_blocks(joined);
    std::erase_if(level.commands, [&](char block) { return listed.find(block) == std::string::npos; });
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
    require(key == "GRID" ? values.empty() : key == "NAME" || key == "SOLUTION" || key == "PAR" || key == "MEDALS",
            "not a line of a level");
  }
}

// Reads up to the line "evidence:" or the end.
inline Level read_level(Reader& reader, std::string& name) {
  Level level;
  std::map<std::string, std::string_view> settings;
  std::string key;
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
    read_setting(key, split(settings[key], " \t,"), level);
  }
  require(level.lights > 0, "the level has no grid with a light");
  require(level.height[level.start / 4] != kHole, "the level has no start on a tile");
  for (const std::string_view word : split(settings["NAME"])) name.append(name.empty() ? "" : " ").append(word);
  return level;
}

}  // namespace checker

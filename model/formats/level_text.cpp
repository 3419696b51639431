#include "model/formats/level_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/program.hpp"

namespace lightproof {
namespace {

// The readers below throw a bare cause; parse_level adds the place.
int read_number(std::string_view word, std::string_view what) {
  if (const auto number = parse_count(word, kLargestNumber)) return *number;
  throw InputError(fmt::format("{} must be a whole number from 0 to {}, not {}", what, kLargestNumber, quote(word)));
}

std::vector<std::string_view> read_three(std::string_view value, std::string_view expected) {
  auto words = split_words(value, " \t,");
  if (words.size() != 3) throw InputError(fmt::format("expected {}, not {}", expected, quote(value)));
  return words;
}

std::array<int, 3> read_slots(std::string_view value) {
  const auto words = read_three(value, "three slot counts, for MAIN, P1 and P2");
  std::array<int, 3> slots{};
  std::ranges::transform(words, slots.begin(), [](auto word) { return read_number(word, "a slot count"); });
  if (slots[0] == 0) throw InputError("MAIN needs at least one slot");
  return slots;
}

BlockSet read_commands(std::string_view value) {
  Blocks listed;
  for (const std::string_view word : split_words(value, " \t,")) {
    for (const char letter : word) {
      const std::optional<Block> block = block_for(letter);
      if (!block || !Rules().offers(*block)) {
        throw InputError(fmt::format("unknown command {}; the commands are F L R J X 1 2", quote(word)));
      }
      listed += *block;
    }
  }
  if (listed.empty()) throw InputError("no commands are listed; leave the line out to offer all");
  return BlockSet(listed);
}

LightRule read_light_rule(std::string_view value) {
  for (const LightRule rule : {LightRule::toggle, LightRule::sticky}) {
    if (lower(value) == light_rule_name(rule)) return rule;
  }
  throw InputError("lights are toggle or sticky, not " + quote(value));
}

Medals read_medals(std::string_view value) {
  const auto words = read_three(value, "the most blocks for gold, silver and bronze");
  return {read_number(words[0], "gold"), read_number(words[1], "silver"), read_number(words[2], "bronze")};
}

Pose read_start(std::string_view value) {
  const auto words = read_three(value, "a column, a row and a facing, as in '0 4 E'");
  const size_t facing = words[2].size() == 1 ? kFacings.find(upper(words[2])) : std::string_view::npos;
  if (facing == std::string_view::npos) throw InputError("the facing must be N, E, S or W, not " + quote(words[2]));
  return {read_number(words[0], "the start column"), read_number(words[1], "the start row"), static_cast<int>(facing)};
}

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
    const auto height = parse_count(word.substr(0, word.size() - (light ? 1 : 0)), kLargestNumber);
    if (!height && word != ".") {
      throw InputError(fmt::format("bad tile {}; write a height from 0 to {}, with '*' on a light, or '.' for a hole",
                                   quote(word), kLargestNumber));
    }
    level.tiles.push_back({height.value_or(-1), light});
  }
  level.width = width;
  ++level.height;
}

}  // namespace

void read_setting(const std::string& key, std::string_view value, Level& level) {
  if (key == "name") {
    if (!value.empty()) level.name = printable(value);
  } else if (key == "slots") {
    level.rules.slots = read_slots(value);
  } else if (key == "commands") {
    level.rules.commands = read_commands(value);
  } else if (key == "lights") {
    level.rules.lights = read_light_rule(value);
  } else if (key == "start") {
    level.start = read_start(value);
  } else if (key == "solution") {
    level.solution = parse_program(value);
  } else if (key == "par") {
    level.par = read_number(value, "par");
  } else if (key == "medals") {
    level.medals = read_medals(value);
  } else if (key != "grid") {
    const std::vector<std::string> keys = {"name",     "slots", "commands", "lights", "start",
                                           "solution", "par",   "medals",   "grid"};
    throw InputError(fmt::format("unknown key {}{}", quote(key), suggestion(key, keys)));
  } else if (!value.empty()) {
    throw InputError("the rows begin on the line after 'grid:'");
  }
}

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
  if (level.rules.slots) text += fmt::format("slots: {}\n", fmt::join(*level.rules.slots, " "));
  text += fmt::format("commands: {}\nlights: {}\n", fmt::join(letters_of(level.rules.commands.list()), " "),
                      light_rule_name(level.rules.lights));
  if (level.solution) text += fmt::format("solution: {}\n", program_text(*level.solution));
  if (level.par) text += fmt::format("par: {}\n", *level.par);
  if (const auto& medals = level.medals)
    text += fmt::format("medals: {} {} {}\n", medals->gold, medals->silver, medals->bronze);
  text += fmt::format("start: {} {} {}\ngrid:\n", level.start.x, level.start.y, kFacings[level.start.facing]);
  const size_t column = std::to_string(std::ranges::max(level.tiles, {}, &Tile::height).height).size() + 1;
  for (int y = 0; y < level.height; ++y) {
    std::string row;
    for (int x = 0; x < level.width; ++x) {
      const Tile tile = level.tile(x, y);
      row += fmt::format("{:<{}} ", tile.hole() ? "." : std::to_string(tile.height) + (tile.light ? "*" : ""), column);
    }
    text += fmt::format("{}\n", trim(row));
  }
  return text;
}

}  // namespace lightproof

#include "model/level_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "model/input_error.hpp"
#include "model/level_text.hpp"
#include "model/text.hpp"

namespace lightproof {
namespace {

using Json = nlohmann::json;

constexpr const char* kOwnKey = "lightproof";  // holds the lines of a .level file that the games have no field for

// The format counts south, east, north, west, and we count north, east, south, west. The map is its own inverse.
int swap_facing(int facing) { return (6 - facing) % 4; }

const Json& member(const Json& object, const char* key) {
  if (!object.is_object() || !object.contains(key)) throw InputError(fmt::format("'{}' is missing", key));
  return object[key];
}

std::string scalar_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.is_primitive() ? value.dump() : value.type_name();
}

int read_number(const Json& object, const char* key, int most) {
  const std::string text = scalar_text(member(object, key));
  const std::string_view digits = trim(text);
  if (const auto number = parse_count(digits.substr(0, digits.size() - (digits.ends_with(".0") ? 2 : 0)), most)) {
    return *number;
  }
  throw InputError(fmt::format("'{}' must be a whole number from 0 to {}, not {}", key, most, quote(text)));
}

Tile read_tile(const Json& cell) {
  if (cell.contains("hole") && cell["hole"] == true) return {};
  const std::string type = lower(scalar_text(member(cell, "t")));
  if (type == "e") throw InputError("elevators are not modelled");
  if (type != "b" && type != "l") throw InputError(fmt::format("tiles of type {} are not modelled", quote(type)));
  return {read_number(cell, "h", kLargestNumber), type == "l"};
}

Level read_map(const Json& map) {
  const Json& rows = member(map, "map");
  if (!rows.is_array() || rows.empty() || !std::all_of(rows.begin(), rows.end(), std::mem_fn(&Json::is_array))) {
    throw InputError("'map' must be a list of rows");
  }
  if (rows.size() > kLargestSide || rows[0].size() > kLargestSide) {
    throw InputError(fmt::format("the map is larger than the limit of {0} by {0} tiles", kLargestSide));
  }
  Level level;
  level.height = static_cast<int>(rows.size());
  level.width = static_cast<int>(rows[0].size());
  for (int y = 0; y < level.height; ++y) {
    if (rows[y].size() != rows[0].size()) {
      throw InputError(fmt::format("row {} has {} tiles but row 0 has {}", y, rows[y].size(), level.width));
    }
    for (int x = 0; x < level.width; ++x) {
      try {
        level.tiles.push_back(read_tile(rows[y][x]));
      } catch (const InputError& error) {
        throw InputError(fmt::format("row {}, column {}", y, x), error.what());
      }
    }
  }
  if (level.light_count() == 0) throw InputError("the map has no light");
  const Json& position = member(map, "position");
  level.start = {read_number(position, "x", level.width - 1),
                 level.height - 1 - read_number(position, "y", level.height - 1),
                 swap_facing(read_number(map, "direction", 3))};
  if (map.contains(kOwnKey)) {
    for (const auto& line : map[kOwnKey].items()) read_setting(line.key(), scalar_text(line.value()), level);
  }
  if (level.tile(level.start.x, level.start.y).hole()) throw InputError("the start is on a hole");
  return level;
}

Json parse_document(std::string_view text, const std::string& source) {
  try {
    Json document = Json::parse(text, nullptr, true, true);
    if (document.is_array()) return document;
    Json maps = Json::array();
    maps.push_back(std::move(document));
    return maps;
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError(source, printable(message.substr(message.find(' ') + 1, 200)));
  }
}

Json map_json(const Level& level) {
  // The games have no holes. A pillar too high to jump on plays the same.
  const int pillar = std::ranges::max(level.tiles, {}, &Tile::height).height + 2;
  Json rows;
  for (int index = 0; index < std::ssize(level.tiles); ++index) {
    const Tile tile = level.tiles[index];
    rows[index / level.width].push_back(tile.hole() ? Json{{"h", pillar}, {"t", "b"}, {"hole", true}}
                                                    : Json{{"h", tile.height}, {"t", tile.light ? "l" : "b"}});
  }
  const Json position = {{"x", level.start.x}, {"y", level.height - 1 - level.start.y}};
  Json map = {{"direction", swap_facing(level.start.facing)}, {"position", position}, {"map", rows}};
  if (level.slots) map[kOwnKey]["slots"] = fmt::to_string(fmt::join(*level.slots, " "));
  if (level.commands != kBlocks) map[kOwnKey]["commands"] = level.commands;
  if (level.sticky) map[kOwnKey]["lights"] = "sticky";
  if (level.solution) map[kOwnKey]["solution"] = *level.solution;
  if (level.par) map[kOwnKey]["par"] = *level.par;
  return map;
}

}  // namespace

std::vector<Level> parse_json_maps(std::string_view text, const std::string& source,
                                   const std::optional<std::string>& pick) {
  const Json maps = parse_document(text, source);
  const std::string stem = printable(std::filesystem::path(source).stem().string());
  if (maps.empty()) throw InputError(source, "the list holds no maps");
  std::vector<Level> levels;
  for (size_t index = 0; index < maps.size(); ++index) {
    if (pick && *pick != std::to_string(index)) continue;
    try {
      levels.push_back(read_map(maps[index]));
    } catch (const InputError& error) {
      throw InputError(source, fmt::format("map {}:{}: {}", stem, index, error.what()));
    }
    levels.back().name = fmt::format("{}:{}", stem, index);
  }
  if (levels.empty()) {
    throw InputError(source, fmt::format("no map {}; they are numbered 0 to {}", quote(*pick), maps.size() - 1));
  }
  return levels;
}

std::string json_maps_text(const std::vector<Level>& levels) {
  std::vector<std::string> maps(levels.size());
  std::ranges::transform(levels, maps.begin(), [](const Level& level) { return map_json(level).dump(); });
  return fmt::format("[\n{}\n]\n", fmt::join(maps, ",\n"));
}

}  // namespace lightproof

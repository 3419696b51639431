#include "model/formats/level_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/formats/settings.hpp"
#include "model/heights.hpp"

namespace lightproof {
namespace {

using MapJson = nlohmann::json;

constexpr const char* kOwnKey = "lightproof";  // holds the lines of a .level file that the games have no field for

// The format counts south, east, north, west, and we count north, east, south, west. The map is its own inverse.
int swap_facing(int facing) { return (6 - facing) % 4; }

const MapJson& member(const MapJson& object, const char* key) {
  if (!object.is_object() || !object.contains(key)) throw InputError(fmt::format("'{}' is missing", key));
  return object[key];
}

std::string scalar_text(const MapJson& value) {
  return value.is_string() ? value.get<std::string>() : value.is_primitive() ? value.dump() : value.type_name();
}

int read_number(const MapJson& object, const char* key, int most) {
  const std::string text = scalar_text(member(object, key));
  const std::string_view digits = trim(text);
  if (const auto number = parse_count(digits.substr(0, digits.size() - (digits.ends_with(".0") ? 2 : 0)), most)) {
    return *number;
  }
  throw InputError(fmt::format("'{}' must be a whole number from 0 to {}, not {}", key, most, quote(text)));
}

Tile read_tile(const MapJson& cell) {
  if (cell.contains("hole") && cell["hole"] == true) return {};
  const std::string type = lower(scalar_text(member(cell, "t")));
  if (type != "b" && type != "l" && type != "e") {
    throw InputError(
        fmt::format("tiles of type {} are not modelled; paint and teleports have no public rules", quote(type)));
  }
  return {read_number(cell, "h", kLargestNumber), type == "l", type == "e"};
}

// Medals in another form than the games' stay among the fields that we do not read.
std::optional<Medals> medals_in(const MapJson& map) try {
  const MapJson& medals = member(map, "medals");
  if (medals.size() != 3) return {};
  return Medals{read_number(medals, "gold", kLargestNumber), read_number(medals, "silver", kLargestNumber),
                read_number(medals, "bronze", kLargestNumber)};
} catch (const InputError&) {
  return {};
}

// Copying and writing a value recurse, so its depth must be bounded.
bool nests_within(const MapJson& value, int depth) {
  const auto fits = [&](const MapJson& part) { return nests_within(part, depth - 1); };
  return value.is_primitive() || (depth > 0 && std::all_of(value.begin(), value.end(), fits));
}

std::string game_fields_of(const MapJson& map, const Level& level) {
  constexpr int kDeepest = 100;
  if (!nests_within(map, kDeepest)) throw InputError(fmt::format("nested deeper than the limit of {}", kDeepest));
  MapJson fields = MapJson::object();
  for (const auto& field : map.items()) {
    const std::string& key = field.key();
    const bool read = key == "map" || key == "position" || key == "direction" || key == kOwnKey;
    if (!read && (key != "medals" || !level.medals)) fields[key] = field.value();
  }
  return fields.empty() ? "" : fields.dump();
}

Level read_map(const MapJson& map) {
  const MapJson& rows = member(map, "map");
  if (!rows.is_array() || rows.empty() || !std::all_of(rows.begin(), rows.end(), std::mem_fn(&MapJson::is_array))) {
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
  const MapJson& position = member(map, "position");
  level.start = {read_number(position, "x", level.width - 1),
                 level.height - 1 - read_number(position, "y", level.height - 1),
                 swap_facing(read_number(map, "direction", 3))};
  if (map.contains(kOwnKey)) {
    for (const auto& line : map[kOwnKey].items()) read_setting(line.key(), scalar_text(line.value()), level);
    require_consistent(level.rules);
  }
  if (level.tile(level.start.x, level.start.y).hole()) throw InputError("the start is on a hole");
  level.medals = medals_in(map);
  level.game_fields = game_fields_of(map, level);
  return level;
}

MapJson parse_document(std::string_view text, const std::string& source) {
  try {
    MapJson document = MapJson::parse(text, nullptr, true, true);
    if (document.is_array()) return document;
    MapJson maps = MapJson::array();
    maps.push_back(std::move(document));
    return maps;
  } catch (const MapJson::exception& error) {
    const std::string_view message = error.what();
    throw InputError(source, printable(message.substr(message.find(' ') + 1, 200)));
  }
}

MapJson map_json(const Level& level) {
  // The games have no holes. A pillar too high to jump on plays the same.
  const int highest = std::ranges::max(level.tiles, {}, &Tile::height).height;
  const int pillar = std::max(highest, level.has_elevators() ? kHighestLift : 0) + 2;
  MapJson rows;
  for (int index = 0; index < std::ssize(level.tiles); ++index) {
    const Tile tile = level.tiles[index];
    rows[index / level.width].push_back(tile.hole() ? MapJson{{"h", pillar}, {"t", "b"}, {"hole", true}}
                                                    : MapJson{{"h", tile.height},
                                                              {"t", tile.light      ? "l"
                                                                    : tile.elevator ? "e"
                                                                                    : "b"}});
  }
  const MapJson position = {{"x", level.start.x}, {"y", level.height - 1 - level.start.y}};
  MapJson map = {{"direction", swap_facing(level.start.facing)}, {"position", position}, {"map", rows}};
  if (const auto& medals = level.medals) {
    map["medals"] = {{"gold", medals->gold}, {"silver", medals->silver}, {"bronze", medals->bronze}};
  }
  if (!level.game_fields.empty()) map.update(MapJson::parse(level.game_fields), true);
  for (const auto& [key, value] : settings_of(level)) {
    if (key != "medals" && value != light_rule_name(LightRule::toggle)) map[kOwnKey][key] = value;
  }
  return map;
}

}  // namespace

std::vector<Level> parse_json_maps(std::string_view text, const std::string& source, Sources& sources,
                                   const std::optional<std::string>& pick) {
  const MapJson maps = parse_document(text, source);
  const std::string stem = printable(std::filesystem::path(source).stem().string());
  if (maps.empty()) throw InputError(source, "the list holds no maps");
  const std::optional<int> picked = pick ? parse_count(*pick, static_cast<int>(maps.size()) - 1) : std::nullopt;
  if (pick && !picked) {
    throw InputError(source, fmt::format("no map {}; they are numbered 0 to {}", quote(*pick), maps.size() - 1));
  }
  std::vector<Level> levels;
  for (int index = 0; index < std::ssize(maps); ++index) {
    if (picked && index != *picked) continue;
    const std::string name = fmt::format("{}:{}", stem, index);
    try {
      levels.emplace_back(read_map(maps[index])).name = name;
    } catch (const InputError& error) {
      sources.faults.emplace_back(InputError(source, fmt::format("map {}: {}", name, error.what())).what());
    }
  }
  return levels;
}

std::string json_maps_text(const std::vector<Level>& levels) {
  std::vector<std::string> maps(levels.size());
  std::ranges::transform(levels, maps.begin(), [](const Level& level) { return map_json(level).dump(); });
  return fmt::format("[\n{}\n]\n", fmt::join(maps, ",\n"));
}

}  // namespace lightproof

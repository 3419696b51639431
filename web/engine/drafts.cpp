#include "web/engine/drafts.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "model/formats/settings.hpp"
#include "web/engine/scenes.hpp"

namespace lightproof {

Json draft_json(const Level& level, const std::string& source) {
  Json settings = Json::object();
  for (const auto& [key, value] : settings_of(level)) settings[key] = value;
  return {{"name", level.name},
          {"source", source},
          {"map", scene_json(level)},
          {"settings", settings},
          {"gameFields", level.game_fields}};
}

Level level_of_draft(const Json& draft) {
  const Json& map = draft.at("map");
  const std::string marks = map.at("marks");
  Level level = {"level", map.at("width")};
  level.height = static_cast<int>(marks.size()) / level.width;
  for (size_t tile = 0; tile < marks.size(); ++tile)
    level.tiles.push_back({map.at("heights").at(tile), marks[tile] == '*', marks[tile] == '^'});
  const int start = map.at("start");
  level.start = {start / 4 % level.width, start / 4 / level.width, start % 4};
  level.game_fields = draft.at("gameFields");
  read_setting("name", trim(draft.at("name").get<std::string>()), level);
  for (const auto& line : draft.at("settings").items()) {
    const std::string value(trim(line.value().get<std::string>()));
    try {
      if (!value.empty()) read_setting(line.key(), value, level);
    } catch (const InputError& error) {
      throw InputError(line.key(), error.what());
    }
  }
  require_consistent(level.rules);
  if (level.light_count() == 0) throw InputError("the map has no light yet");
  if (level.tile(level.start.x, level.start.y).hole()) throw InputError("the robot starts on a hole");
  return level;
}

}  // namespace lightproof

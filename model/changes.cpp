#include "model/changes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace lightproof {

std::vector<std::string> game_names() {
  std::vector<std::string> names(kGames.size());
  std::ranges::transform(kGames, names.begin(), &Game::name);
  return names;
}

Changes::Changes(const std::string& game, const std::vector<std::string>& assignments) {
  if (!game.empty()) {
    const auto found = std::ranges::find(kGames, lower(game), &Game::name);
    if (found == kGames.end()) {
      throw InputError(fmt::format("--game: expected one of {}, not {}", fmt::join(game_names(), ", "), quote(game)));
    }
    game_ = &*found;
    settings_.push_back({std::string(game_->key), std::string(game_->value)});
  }
  for (const std::string_view assignment : assignments) {
    const size_t equals = assignment.find('=');
    try {
      if (equals == std::string_view::npos) throw InputError("expected KEY=VALUE");
      settings_.push_back(
          {lower(trim(assignment.substr(0, equals))), std::string(trim(assignment.substr(equals + 1)))});
      if (settings_.back().key == "grid") throw InputError("the grid can only come from a file");
      Level trial;
      set_lines(trial);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--set {}: {}", quote(assignment), error.what()));
    }
  }
}

void Changes::set_lines(Level& level) const {
  for (const auto& [key, value] : settings_) {
    lower(value) == "none" ? remove_setting(key, level) : read_setting(key, value, level);
  }
}

void Changes::apply(Level& level) const try {
  if (game_ && level.medals) level.par = level.medals->gold;
  set_lines(level);
  require_consistent(level.rules);
  if (level.tile(level.start.x, level.start.y).hole()) throw InputError("the start is off the map or on a hole");
} catch (const InputError& error) {
  throw InputError(level.name, error.what());
}

}  // namespace lightproof

// What --game and --set do to each level that is read.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "model/formats/settings.hpp"

namespace lightproof {

// The games that keep their maps as JSON, which does not say what they are for.
struct Game {
  std::string_view name;
  std::string_view key;
  std::string_view value;
};
inline constexpr std::array<Game, 3> kGames = {
    {{"haan", "repeat", "99"}, {"ed2k", "procedures", "2"}, {"correa", "procedures", "4"}}};
std::vector<std::string> game_names();

class Changes {
 public:
  Changes() = default;

  // `game` may be empty, and each assignment is KEY=VALUE. Throws InputError.
  Changes(const std::string& game, const std::vector<std::string>& assignments);

  // Throws InputError if the result is no level.
  void apply(Level& level) const;

 private:
  void set_lines(Level& level) const;

  const Game* game_ = nullptr;
  std::vector<Setting> settings_;
};

}  // namespace lightproof

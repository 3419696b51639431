#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/program.hpp"
#include "model/rules.hpp"

namespace lightproof {

inline constexpr int kLargestSide = 64;
inline constexpr std::string_view kFacings = "NESW";

struct Pose {
  int x = 0;
  int y = 0;
  int facing = 0;  // index into kFacings
  bool operator==(const Pose&) const = default;
};

struct Tile {
  int height = -1;  // negative on a hole
  bool light = false;
  bool elevator = false;  // never with a light
  bool hole() const { return height < 0; }
  bool operator==(const Tile&) const = default;
};

// The most blocks that earn each, in the games that keep their maps as JSON.
struct Medals {
  int gold = 0;
  int silver = 0;
  int bronze = 0;
  bool operator==(const Medals&) const = default;
};

// What a level is meant to teach, so that no program should win without it.
enum class Requirement { loop, procedure, two_procedures };
inline constexpr std::array<std::string_view, 3> kRequirementNames = {"loop", "procedure", "two-procedures"};
std::string requirements_text(const std::vector<Requirement>& required, std::string_view separator);

struct Level {
  std::string name;
  int width = 0;
  int height = 0;
  std::vector<Tile> tiles;  // row by row from the top
  Pose start;
  Rules rules;

  // What the author adds. No proof depends on these.
  std::optional<Program> solution;
  std::optional<int> par;
  std::vector<Requirement> required;
  std::optional<Medals> medals;
  std::string game_fields;  // a JSON object of the map's fields that only its game reads, or empty

  int index(int x, int y) const { return y * width + x; }
  bool holds(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
  Tile tile(int x, int y) const { return holds(x, y) ? tiles[index(x, y)] : Tile{}; }
  int light_count() const;
  bool has_elevators() const;

  bool operator==(const Level&) const = default;
};

// The level without its name and what its author adds, and with the commands spelled out: all that a proof depends on.
Level puzzle_of(const Level& level);

}  // namespace lightproof

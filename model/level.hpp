#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lightproof {

inline constexpr int kLargestSide = 64;
inline constexpr int kLargestNumber = 1'000'000;  // of a height, a slot count or a block count
inline constexpr std::string_view kBlocks = "FLRJX12";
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
  bool hole() const { return height < 0; }
  bool operator==(const Tile&) const = default;
};

struct Level {
  std::string name;
  int width = 0;
  int height = 0;
  std::vector<Tile> tiles;  // row by row from the top
  Pose start;
  std::optional<std::array<int, 3>> slots;  // MAIN, P1, P2
  std::string commands{kBlocks};            // in the order of kBlocks
  bool sticky = false;

  // What the author claims. Only an audit reads these.
  std::optional<std::string> solution;
  std::optional<int> par;

  int index(int x, int y) const { return y * width + x; }
  Tile tile(int x, int y) const { return x < 0 || y < 0 || x >= width || y >= height ? Tile{} : tiles[index(x, y)]; }
  bool offers(char block) const { return commands.find(block) != std::string::npos; }
  int light_count() const;

  // The most blocks in routine 0 (MAIN) to 4: 0 if the routine cannot be used, kLargestNumber if there is no limit.
  int room(int routine) const;

  bool operator==(const Level&) const = default;
};

// The level without its name and its author's claims: all that a proof depends on.
Level puzzle_of(Level level);

}  // namespace lightproof

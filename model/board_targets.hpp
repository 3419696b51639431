// From the names that users type to Lights Out boards.
#pragma once

#include <string>
#include <vector>

#include "base/sources.hpp"
#include "model/lights_board.hpp"

namespace lightproof {

struct NamedBoard {
  std::string name;  // a file's stem, or else the size
  LightsBoard board;
};

struct BoardTargets {
  std::vector<NamedBoard> boards;
  Sources sources;
  bool many = false;  // there were several arguments, or a folder
};

// WxH with all lights on, a file of rows, or a game ID of Simon Tatham's Flip. Throws InputError.
LightsBoard load_lights_board(const std::string& argument, bool torus);

// Each argument is one of those, or a folder of files. What cannot be read is noted, and does not stop the rest.
BoardTargets read_boards(const std::vector<std::string>& arguments, bool torus);

}  // namespace lightproof

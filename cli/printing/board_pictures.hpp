#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/lights_board.hpp"

namespace lightproof::cli {

std::string draw_grid(const std::vector<std::string>& cells, int width);  // in aligned columns
std::string draw_cells(const Bits& cells, int width);                     // # and .
std::string draw_side_by_side(std::span<const Bits> patterns, int width);

void require_drawable(const LightsBoard& board);   // throws InputError past the limit for an image
std::string png_of(const Bits& cells, int width);  // ones are black; a small board is enlarged

}  // namespace lightproof::cli

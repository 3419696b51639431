#pragma once

#include <string>
#include <string_view>

#include "model/simulator.hpp"

namespace lightproof::cli {

inline constexpr std::string_view kMapLegend =
    "Digits are heights; * is a dark light, @ a lit one, e an elevator; ^ > v < is the robot.";

std::string draw_map(const Level& level, const State& state);

}  // namespace lightproof::cli

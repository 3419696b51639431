#pragma once

#include <string>
#include <string_view>

#include "model/simulator.hpp"

namespace lightproof::cli {

inline constexpr std::string_view kMapLegend =
    "Digits are heights; * is a dark light, @ a lit one; ^ > v < is the robot.";

std::string draw_map(const Level& level, const State& state);
State start_state(const Level& level);

// "toggle, slots 12 8 8, FLRJX12"
std::string rules_text(const Level& level);

}  // namespace lightproof::cli

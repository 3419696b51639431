// The rules of the game. The SMT encoding and the checker each state them again, on their own.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "model/level.hpp"
#include "model/light_panel.hpp"

namespace lightproof {

// The most blocks that a lead-in and one period may unfold to. Longer programs are refused, never cut short.
inline constexpr std::int64_t kLongestUnfolding = 10'000'000;

enum class Outcome { wins, ends, loops };
std::string_view outcome_name(Outcome outcome);

struct State {
  Pose pose;
  LightPanel lit;  // by tile
  bool operator==(const State&) const = default;
};

State start_state(const Level& level);

struct Playthrough {
  Outcome outcome = Outcome::ends;
  int periods = 0;  // how many times the loop was begun
  State last;
};

// One block that has just been carried out; a call is reported as it is entered.
struct Step {
  int routine = 0;
  int position = 0;
  Block block{};
  int period = 0;  // 0 in the lead-in
};
using StepObserver = std::function<void(const Step&, const State&)>;

// The pose after F, J, L or R. Other blocks leave it alone.
Pose pose_after(const Level& level, Pose pose, Block block);

// Plays until the run is won, ends, or begins a period in a state in which it began an earlier one.
// Does not look at slots or commands. Throws InputError past kLongestUnfolding.
Playthrough simulate(const Level& level, const Program& program, const StepObserver& observer = {});

// How the run went, as in "wins in period 22" or "ends at column 2, row 0 with 1 of 3 lights dark, ...".
std::string account_of(const Level& level, const Playthrough& run);

}  // namespace lightproof

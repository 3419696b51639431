// The rules of the game. The SMT encoding and the checker each state them again, on their own.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "base/input_error.hpp"
#include "model/level.hpp"
#include "model/light_panel.hpp"

namespace lightproof {

// The most blocks that a lead-in and one period may unfold to. Longer programs are refused, never cut short.
inline constexpr std::int64_t kLongestUnfolding = 10'000'000;

// With elevators or repeats nothing else bounds a run, so it may carry out this many blocks.
inline constexpr std::int64_t kLongestRun = 50'000'000;

// A run that is past one of these limits, and whose outcome is not known.
class RunTooLong : public InputError {
  using InputError::InputError;
};

enum class Outcome { wins, ends, loops };
std::string_view outcome_name(Outcome outcome);

struct State {
  struct Elevator {
    int tile = 0;
    int height = 0;
    bool operator==(const Elevator&) const = default;
  };

  Pose pose;
  LightPanel lit;                   // by tile
  std::vector<Elevator> elevators;  // in reading order
  bool operator==(const State&) const = default;
};

State start_state(const Level& level);

// As it is now. Negative on a hole.
int height_at(const Level& level, const State& state, int x, int y);

// The next tile, with the same facing.
Pose pose_ahead(Pose pose);

// Carries out F, J, L, R or X. Other blocks do nothing.
void act(const Level& level, State& state, Block block);

struct Playthrough {
  Outcome outcome = Outcome::ends;
  int periods = 0;      // how many times the loop was begun
  int blocks_used = 0;  // those that were carried out at least once
  State last;
};

// One block that has just been carried out; a call or a repeat is reported as it is entered.
struct Step {
  int routine = 0;
  int position = 0;  // among the routine's blocks
  Block block{};
  int period = 0;               // 0 in the lead-in
  bool blocked = false;         // a move that did not move
  std::span<const int> calls;   // the routines that are under way, MAIN first, each once
  std::span<const int> rounds;  // of each repeat around the block, outermost first, from 1
};
using StepObserver = std::function<void(const Step&, const State&)>;

// Plays until the run is won, ends, or begins a period in a state in which it began an earlier one.
// Does not look at slots or commands. Throws RunTooLong.
Playthrough simulate(const Level& level, const Program& program, const StepObserver& observer = {});

// The same, but sooner where it does not.
bool wins(const Level& level, const Program& program);
bool is_known_to_win(const Level& level, const Program& program);  // false for a run that is too long

// How the run went, as in "wins in period 22" or "ends at column 2, row 0 with 1 of 3 lights dark, ...".
std::string account_of(const Level& level, const Playthrough& run);

}  // namespace lightproof

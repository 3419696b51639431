#include "model/simulator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "model/cycle_watch.hpp"
#include "model/heights.hpp"
#include "model/unfolding.hpp"

namespace lightproof {
namespace {

auto elevator_on(auto& state, int tile) {
  return std::ranges::lower_bound(state.elevators, tile, {}, &State::Elevator::tile);
}

class Robot {
 public:
  Robot(const Level& level, const Program& program, const StepObserver* observer = nullptr)
      : level_(level), program_(program), observer_(observer), unfolding_(program), state_(start_state(level)) {
    limited_ = !state_.elevators.empty();
    play_until_loop(0);
  }

  const State& state() const { return state_; }
  bool over() const { return state_.lit.all_on() || unfolding_.loop_head() < 0; }

  void play_period() {
    ++periods_;
    play_until_loop(unfolding_.loop_head());
  }

  // Returns how many periods the cycle has that it came to, or 0 if the run is over.
  int play_until_known() {
    if (over()) return 0;
    for (CycleWatch<State> watch(state_); play_period(), !over();) {
      if (const int cycle = watch.cycle_at(state_); cycle > 0) return cycle;
    }
    return 0;
  }

  Playthrough result() && {
    const Outcome outcome = state_.lit.all_on() ? Outcome::wins : over() ? Outcome::ends : Outcome::loops;
    return {outcome, periods_, std::accumulate(used_.begin(), used_.end(), 0), std::move(state_)};
  }

 private:
  void play_until_loop(int routine) {
    do {
      if (observer_) enter(routine);
      carry_out(routine, program_.routines[routine], 0);
      if (state_.lit.all_on() || unfolding_.returns(routine)) return;
      routine = unfolding_.successor(routine);
    } while (routine != unfolding_.loop_head());
  }

  void enter(int routine) {
    calls_.erase(std::ranges::find(calls_, routine), calls_.end());
    calls_.push_back(routine);
  }

  // Stops at the win, at the end, or after the call that never returns.
  void carry_out(int routine, BlocksView blocks, int position) {
    while (!blocks.empty() && !state_.lit.all_on()) {
      const Block block = blocks[0];
      take_step(routine, position++, block);
      if (is_repeat(block)) {
        const BlocksView body = repeated_blocks(blocks);
        repeat(count_of(block), body, position);
        position += static_cast<int>(body.size() - std::ranges::count(body, Block::end_of_repeat));
        blocks.remove_prefix(body.size() + 1);
      } else if (is_call(block)) {
        if (!unfolding_.returns(callee(block))) return;
        if (observer_) enter(callee(block));
        carry_out(callee(block), program_.routines[callee(block)], 0);
        if (observer_) calls_.pop_back();
      }
      blocks.remove_prefix(1);
    }
  }

  // Rounds that only go through a cycle again are passed over, unless someone watches.
  void repeat(int count, BlocksView body, int position) {
    limited_ = true;
    CycleWatch<State> watch(state_);
    rounds_.push_back(0);
    for (int left = count; left > 0 && !body.empty() && !state_.lit.all_on();) {
      rounds_.back() = count - --left;
      carry_out(0, body, position);
      if (const int cycle = observer_ ? 0 : watch.cycle_at(state_); cycle > 0) left %= cycle;
    }
    rounds_.pop_back();
  }

  void take_step(int routine, int position, Block block) {
    if (++steps_ > kLongestRun && limited_) {
      throw RunTooLong(
          fmt::format("the run has not won, ended or repeated within the limit of {} blocks", kLongestRun));
    }
    used_[routine] = std::max(used_[routine], position + 1);
    const Pose before = state_.pose;
    act(level_, state_, block);
    if (observer_) {
      (*observer_)({routine, position, block, periods_, is_move(block) && state_.pose == before, calls_, rounds_},
                   state_);
    }
  }

  const Level& level_;
  const Program& program_;
  const StepObserver* observer_;
  Unfolding unfolding_;
  State state_;
  bool limited_ = false;
  std::int64_t steps_ = 0;
  int periods_ = 0;
  std::array<int, kRoutines> used_{};
  std::vector<int> calls_;
  std::vector<int> rounds_;
};

// With a head start of one cycle, a robot meets another where the run first repeats itself.
Playthrough play_to_first_repeat(const Level& level, const Program& program, int cycle) {
  Robot ahead(level, program);
  for (int period = 0; period < cycle; ++period) ahead.play_period();
  for (Robot behind(level, program); behind.state() != ahead.state(); ahead.play_period()) behind.play_period();
  return std::move(ahead).result();
}

}  // namespace

std::string_view outcome_name(Outcome outcome) {
  return outcome == Outcome::wins ? "wins" : outcome == Outcome::ends ? "ends" : "loops";
}

State start_state(const Level& level) {
  State state = {level.start, LightPanel(level.rules.lights, level.light_count(), level.tiles.size())};
  for (int tile = 0; tile < std::ssize(level.tiles); ++tile) {
    if (level.tiles[tile].elevator) state.elevators.push_back({tile, level.tiles[tile].height});
  }
  return state;
}

int height_at(const Level& level, const State& state, int x, int y) {
  const Tile tile = level.tile(x, y);
  return tile.elevator ? elevator_on(state, level.index(x, y))->height : tile.height;
}

Pose pose_ahead(Pose pose) {
  constexpr std::array<int, 4> kEast = {0, 1, 0, -1};
  constexpr std::array<int, 4> kSouth = {-1, 0, 1, 0};
  return {pose.x + kEast[pose.facing], pose.y + kSouth[pose.facing], pose.facing};
}

void act(const Level& level, State& state, Block block) {
  Pose& pose = state.pose;
  if (is_turn(block)) {
    pose.facing = turned_facing(pose.facing, block);
  } else if (is_move(block)) {
    const Pose ahead = pose_ahead(pose);
    const int there = height_at(level, state, ahead.x, ahead.y);
    if (there >= 0 && passes(block, there - height_at(level, state, pose.x, pose.y), level.rules.jump_down))
      pose = ahead;
  } else if (block == Block::press) {
    const int tile = level.index(pose.x, pose.y);
    if (level.tiles[tile].light) state.lit.press(tile);
    if (level.tiles[tile].elevator) {
      int& height = elevator_on(state, tile)->height;
      height = lifted(height);
    }
  }
}

Playthrough simulate(const Level& level, const Program& program, const StepObserver& observer) {
  Robot robot(level, program);
  const int cycle = robot.play_until_known();
  Playthrough run = cycle > 0 ? play_to_first_repeat(level, program, cycle) : std::move(robot).result();
  if (observer) {
    Robot watched(level, program, &observer);
    for (int period = 0; period < run.periods; ++period) watched.play_period();
  }
  return run;
}

bool wins(const Level& level, const Program& program) {
  Robot robot(level, program);
  robot.play_until_known();
  return robot.state().lit.all_on();
}

bool is_known_to_win(const Level& level, const Program& program) try {
  return wins(level, program);
} catch (const RunTooLong&) {
  return false;
}

std::string account_of(const Level& level, const Playthrough& run) {
  if (run.outcome == Outcome::wins) return run.periods > 0 ? fmt::format("wins in period {}", run.periods) : "wins";
  std::vector<int> dark;
  for (int tile = 0; tile < std::ssize(level.tiles); ++tile) {
    if (level.tiles[tile].light && !run.last.lit[tile]) dark.push_back(tile);
  }
  const Pose pose = run.last.pose;
  return fmt::format(
      "{} at column {}, row {}, facing {}, with {} of {} lights dark, the first at column {}, row {}",
      run.outcome == Outcome::ends ? "ends" : fmt::format("loops, repeating itself after period {}", run.periods),
      pose.x, pose.y, kFacings[pose.facing], dark.size(), level.light_count(), dark[0] % level.width,
      dark[0] / level.width);
}

}  // namespace lightproof

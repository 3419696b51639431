#include "model/simulator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <unordered_set>

#include "base/input_error.hpp"

namespace lightproof {
namespace {

// How many blocks each routine carries out before it returns, if it does.
class Unfolding {
 public:
  explicit Unfolding(const Program& program) {
    // A routine returns once all its callees are known to; what is left after the last round never does.
    for (int round = 0; round < kRoutines; ++round) {
      for (int routine = 0; routine < kRoutines; ++routine) measure(routine, program.routines[routine]);
    }
  }

  bool returns(int routine) const { return returns_[routine]; }
  std::int64_t length(int routine) const { return length_[routine]; }
  int successor(int routine) const { return successor_[routine]; }  // the call that a routine never comes back from

 private:
  void measure(int routine, const Blocks& blocks) {
    std::int64_t& length = length_[routine] = 0;
    for (const Block block : blocks) {
      ++length;
      if (!is_call(block)) continue;
      if (!returns_[callee(block)]) {
        successor_[routine] = callee(block);
        return;
      }
      length = std::min(length + length_[callee(block)], kLongestUnfolding + 1);
    }
    returns_[routine] = true;
  }

  std::array<bool, kRoutines> returns_{};
  std::array<std::int64_t, kRoutines> length_{};
  std::array<int, kRoutines> successor_{};
};

struct StateHash {
  size_t operator()(const State& state) const {
    size_t hash = (state.pose.y * kLargestSide + state.pose.x) * 4 + state.pose.facing;
    for (const std::uint64_t word : state.lit.on().words) boost::hash_combine(hash, word);
    return hash;
  }
};

class Robot {
 public:
  Robot(const Level& level, const Program& program, const StepObserver& observer)
      : level_(level), program_(program), observer_(observer), unfolding_(program) {
    run_.last = start_state(level);
  }

  Playthrough play() && {
    const int head = loop_head();
    std::unordered_set<State, StateHash> period_starts;
    for (int routine = 0;; routine = unfolding_.successor(routine)) {
      if (routine == head) {
        if (!period_starts.insert(run_.last).second) return finish(Outcome::loops);
        ++run_.periods;
      }
      carry_out(routine);
      if (run_.last.lit.all_on()) return finish(Outcome::wins);
      if (unfolding_.returns(routine)) return finish(Outcome::ends);
    }
  }

 private:
  // The routine whose start begins each period, or -1 if the run is finite.
  int loop_head() const {
    std::array<bool, kRoutines> entered{};
    std::int64_t length = 0;
    int routine = 0;
    for (; !entered[routine]; routine = unfolding_.successor(routine)) {
      entered[routine] = true;
      length += unfolding_.length(routine);
      if (length > kLongestUnfolding) {
        throw InputError(fmt::format("the program unfolds to more than the limit of {} blocks before it ends or loops",
                                     kLongestUnfolding));
      }
      if (unfolding_.returns(routine)) return -1;
    }
    return routine;
  }

  // Stops at the win, at the routine's end, or after the call that never returns.
  void carry_out(int routine) {
    int position = 0;
    for (const Block block : program_.routines[routine]) {
      run_.last.pose = pose_after(level_, run_.last.pose, block);
      if (block == Block::press) press();
      if (observer_) observer_({routine, position++, block, run_.periods}, run_.last);
      if (is_call(block)) {
        if (!unfolding_.returns(callee(block))) return;
        carry_out(callee(block));
      }
      if (run_.last.lit.all_on()) return;
    }
  }

  void press() {
    const int tile = level_.index(run_.last.pose.x, run_.last.pose.y);
    if (level_.tiles[tile].light) run_.last.lit.press(tile);
  }

  Playthrough finish(Outcome outcome) {
    run_.outcome = outcome;
    return std::move(run_);
  }

  const Level& level_;
  const Program& program_;
  const StepObserver& observer_;
  Unfolding unfolding_;
  Playthrough run_;
};

}  // namespace

std::string_view outcome_name(Outcome outcome) {
  return outcome == Outcome::wins ? "wins" : outcome == Outcome::ends ? "ends" : "loops";
}

State start_state(const Level& level) {
  return {level.start, LightPanel(level.rules.lights, level.light_count(), level.tiles.size())};
}

Pose pose_after(const Level& level, Pose pose, Block block) {
  if (is_turn(block)) return {pose.x, pose.y, (pose.facing + (block == Block::right ? 1 : 3)) % 4};
  if (block != Block::forward && block != Block::jump) return pose;
  constexpr std::array<int, 4> kEast = {0, 1, 0, -1};
  constexpr std::array<int, 4> kSouth = {-1, 0, 1, 0};
  const Pose ahead = {pose.x + kEast[pose.facing], pose.y + kSouth[pose.facing], pose.facing};
  const Tile target = level.tile(ahead.x, ahead.y);
  const int rise = target.height - level.tile(pose.x, pose.y).height;
  const bool passes = block == Block::forward ? rise == 0 : rise == 1 || rise < 0;
  return passes && !target.hole() ? ahead : pose;
}

Playthrough simulate(const Level& level, const Program& program, const StepObserver& observer) {
  return Robot(level, program, observer).play();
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

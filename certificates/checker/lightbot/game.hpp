// The rules of Lightbot. What a certificate claims is defined by this file alone.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace checker {

constexpr int kSide = 64;
constexpr int kStride = kSide + 2;  // a border of holes surrounds the map
constexpr int kHole = -1;
constexpr int kLargestClaim = 3'000'000;  // blocks; so as many slots are as good as no limit

constexpr int cell_at(int x, int y) { return (y + 1) * kStride + x + 1; }

struct Level {
  int columns = 0;
  int rows = 0;
  std::vector<int> height = std::vector<int>(size_t{kStride} * kStride, kHole);  // by cell
  std::vector<int> light = std::vector<int>(size_t{kStride} * kStride, -1);      // by cell, the light's number
  int lights = 0;
  int start = 0;  // a pose is 4 * cell + facing, clockwise from north
  std::optional<std::array<int, 3>> slots;
  std::string commands = "FLRJX12";
  bool sticky = false;

  bool offers(char block) const { return commands.find(block) != std::string::npos; }
  int room(int routine) const {
    if (routine > 0 && !offers(routine == 1 ? '1' : '2')) return 0;
    return slots ? (*slots)[routine] : kLargestClaim;
  }
  auto operator<=>(const Level&) const = default;
};

using Program = std::array<std::string, 3>;  // MAIN, P1, P2

inline bool is_call(char block) { return block == '1' || block == '2'; }

inline bool allowed(const Level& level, const Program& program) {
  for (int routine = 0; routine < 3; ++routine) {
    if (std::ssize(program[routine]) > level.room(routine)) return false;
    for (const char block : program[routine]) {
      if (!level.offers(block) || (is_call(block) && level.room(block - '0') == 0)) return false;
    }
  }
  return true;
}

// The pose after F, J, L or R.
inline int step(const Level& level, int pose, char block) {
  const int cell = pose / 4;
  const int facing = pose % 4;
  if (block == 'R') return 4 * cell + (facing + 1) % 4;
  if (block == 'L') return 4 * cell + (facing + 3) % 4;
  const int ahead = cell + std::array{-kStride, 1, kStride, -1}[facing];
  const int here = level.height[cell];
  const int there = level.height[ahead];
  const bool passes = there != kHole && (block == 'F' ? there == here : there == here + 1 || there < here);
  return passes ? 4 * ahead + facing : pose;
}

struct Run {
  bool won = false;
  int restarts = 0;  // calls of a routine that was still active
};

// No block tests anything, so a call of an active routine never returns, and what was left to do can be forgotten.
// The run is lost once such a call finds everything as an earlier one did. Comparing with the 1st, 2nd, 4th, ... of
// them is sure to notice that.
inline Run play(const Level& level, const Program& program) {
  struct State {
    int routine;
    int pose;
    std::string lit;
    bool operator==(const State&) const = default;
  };
  State now = {0, level.start, std::string(level.lights, 0)};
  State earlier = now;
  Run run;
  int dark = level.lights;
  std::array<const char*, 3> next = {program[0].c_str()};  // by routine, null unless it is active
  std::array<int, 3> caller = {-1};
  for (long steps = 0; now.routine >= 0; ++steps) {
    if (steps == 2'000'000'000) throw std::runtime_error("a run is too long to replay");
    const char block = *next[now.routine]++;
    if (block == '\0') {
      next[now.routine] = nullptr;
      now.routine = caller[now.routine];
    } else if (is_call(block)) {
      caller[block - '0'] = now.routine;
      now.routine = block - '0';
      if (next[now.routine]) {
        if (now == earlier) return run;
        ++run.restarts;
        if ((run.restarts & (run.restarts - 1)) == 0) earlier = now;
        next = {};
      }
      next[now.routine] = program[now.routine].c_str();
    } else if (block != 'X') {
      now.pose = step(level, now.pose, block);
    } else if (const int light = level.light[now.pose / 4]; light >= 0 && !(level.sticky && now.lit[light])) {
      dark += now.lit[light] ? 1 : -1;
      now.lit[light] ^= 1;
      if (dark == 0) return {true, run.restarts};
    }
  }
  return run;
}

}  // namespace checker

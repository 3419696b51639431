// The rules of Lightbot. What a certificate claims is defined by this file alone.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

namespace checker {

constexpr int kSide = 64;
constexpr int kStride = kSide + 2;  // a border of holes surrounds the map
constexpr int kHole = -1;
constexpr int kLargestClaim = 5'000'000;  // blocks; so as many slots are as good as no limit
constexpr int kRoutines = 5;              // MAIN, and P1 to P4

constexpr int cell_at(int x, int y) { return (y + 1) * kStride + x + 1; }

struct Level {
  int columns = 0;
  int rows = 0;
  std::vector<int> height = std::vector<int>(size_t{kStride} * kStride, kHole);  // by cell, at the start
  std::vector<int> light = std::vector<int>(size_t{kStride} * kStride, -1);      // by cell, the light's number
  std::vector<int> elevator = std::vector<int>(size_t{kStride} * kStride, -1);   // likewise
  int lights = 0;
  std::vector<int> elevators;  // their heights at the start
  int start = 0;               // a pose is 4 * cell + facing, clockwise from north
  std::vector<int> slots;      // for MAIN and each procedure that can be called; none if there is no limit
  std::string commands = "FLRJX1234";
  int largest_count = 0;  // of a repeat; a level with repeats offers no call
  bool sticky = false;
  bool recursion = true;
  bool jumps_down_one = false;

  bool offers(char block) const { return commands.contains(block); }
  int room(int routine) const {
    if (routine > 0 && !offers(static_cast<char>('0' + routine))) return 0;
    return slots.empty() ? kLargestClaim : slots[routine];
  }
  auto operator<=>(const Level&) const = default;
};

// A repeat is one character that holds its count, then its blocks, then ')', which is no block.
using Program = std::array<std::string, kRoutines>;

inline bool is_call(char block) { return block >= '1' && block <= '4'; }
inline char repeat_of(int count) { return static_cast<char>(128 + count); }
inline int count_of(char block) { return std::max(0, static_cast<unsigned char>(block) - 128); }  // 0 for no repeat
inline int size_of(const std::string& blocks) {
  return static_cast<int>(blocks.size() - std::ranges::count(blocks, ')'));
}

// Whether a chain of calls from this routine can be longer than there are procedures.
inline bool recurs(const Program& program, int routine, int depth = 0) {
  for (int called = 1; called < kRoutines; ++called) {
    if (!program[routine].contains(static_cast<char>('0' + called))) continue;
    if (depth + 1 == kRoutines || recurs(program, called, depth + 1)) return true;
  }
  return false;
}

inline bool allowed(const Level& level, const Program& program) {
  for (int routine = 0; routine < kRoutines; ++routine) {
    if (size_of(program[routine]) > level.room(routine) || (!level.recursion && recurs(program, routine))) return false;
    for (const char block : program[routine]) {
      if (count_of(block) > level.largest_count) return false;
      if (count_of(block) > 0 || block == ')') continue;
      if (!level.offers(block) || (is_call(block) && level.room(block - '0') == 0)) return false;
    }
  }
  return true;
}

inline int lifted(int height) { return (height + 2) % 6; }
inline int cell_ahead(int pose) { return pose / 4 + std::array{-kStride, 1, kStride, -1}[pose % 4]; }

// The pose after F, J, L or R, given the heights of the robot's tile and of the one ahead.
inline int step(const Level& level, int pose, char block, int here, int there) {
  if (block == 'R' || block == 'L') return pose - pose % 4 + (pose + (block == 'R' ? 1 : 3)) % 4;
  const bool jumps = there == here + 1 || (level.jumps_down_one ? there == here - 1 : there < here);
  return there != kHole && (block == 'F' ? there == here : jumps) ? 4 * cell_ahead(pose) + pose % 4 : pose;
}

struct World {
  explicit World(const Level& level)
      : pose(level.start), dark(level.lights), lit(level.lights, 0), elevators(level.elevators) {}

  // Carries out F, J, L, R or X. Returns whether the run is won.
  bool act(const Level& level, char block) {
    const int cell = pose / 4;
    if (block != 'X') {
      pose = step(level, pose, block, height(level, cell), height(level, cell_ahead(pose)));
    } else if (const int light = level.light[cell]; light >= 0 && !(level.sticky && lit[light])) {
      dark += lit[light] ? 1 : -1;
      lit[light] ^= 1;
    } else if (const int elevator = level.elevator[cell]; elevator >= 0) {
      elevators[elevator] = lifted(elevators[elevator]);
    }
    return dark == 0;
  }

  int height(const Level& level, int cell) const {
    return level.elevator[cell] < 0 ? level.height[cell] : elevators[level.elevator[cell]];
  }
  auto operator<=>(const World&) const = default;

  int pose;
  int dark;
  std::string lit;
  std::vector<int> elevators;
};

struct Run {
  bool won = false;
  int restarts = 0;  // calls of a routine that was still active
};

// No block tests anything, so a call of an active routine never returns, and what was left to do can be forgotten.
// The run is lost once such a call finds everything as an earlier one did. Comparing with the 1st, 2nd, 4th, ... of
// them is sure to notice that.
inline Run play(const Level& level, const Program& program) {
  struct Repeat {
    const char* first;
    int left;
  };
  int routine = 0;
  World world(level);
  std::pair earlier = {routine, world};
  Run run;
  std::array<const char*, kRoutines> next = {program[0].c_str()};  // by routine, null unless it is active
  std::array<int, kRoutines> caller = {-1};
  std::vector<Repeat> repeats;
  for (long steps = 0; routine >= 0; ++steps) {
    if (steps == 2'000'000'000) throw std::runtime_error("a run is too long to replay");
    const char block = *next[routine]++;
    if (block == '\0') {
      next[routine] = nullptr;
      routine = caller[routine];
    } else if (count_of(block) > 0) {
      repeats.push_back({next[routine], count_of(block)});
    } else if (block == ')') {
      --repeats.back().left > 0 ? void(next[routine] = repeats.back().first) : repeats.pop_back();
    } else if (is_call(block)) {
      caller[block - '0'] = routine;
      routine = block - '0';
      if (next[routine]) {
        if (routine == earlier.first && world == earlier.second) return run;
        ++run.restarts;
        if ((run.restarts & (run.restarts - 1)) == 0) earlier = {routine, world};
        next = {};
      }
      next[routine] = program[routine].c_str();
    } else if (world.act(level, block)) {
      return {true, run.restarts};
    }
  }
  return run;
}

}  // namespace checker

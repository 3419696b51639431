// Lemma no_presses_win: into a skeleton that may stand on every light, Xs are put in every way that fits, and each core
// is played. Xs do not change the route, so one walk shows which lights each gap between blocks is ever on.
#pragma once

#include <bit>
#include <functional>

#include "reach.hpp"

namespace checker {

using OnWinner = std::function<void(const Program& core)>;
using Lights = std::uint64_t;  // light n is bit n % 64; sharing a bit only lets more choices through

struct Gap {
  int routine = 0;
  int at = 0;
  Lights lights = 0;
  Lights onward = 0;  // those of this gap and of the later ones in the list
  int most = 0;       // the most in one of those gaps
};

// Marks the lights that each gap is on, and returns the pose after the routine. By press_goes_before_a_turn, a gap
// after a turn gets none: the gap before it is on the same tile.
inline int walk(const Graph& graph, const Program& skeleton, int routine, int pose,
                std::array<std::vector<Lights>, 3>& marks) {
  const auto mark = [&](size_t gap) {
    if (graph.light[pose] >= 0) marks[routine][gap] |= Lights{1} << graph.light[pose] % 64;
  };
  const auto press_goes_before_a_turn = [](char block) { return block == 'L' || block == 'R'; };
  mark(0);
  for (size_t at = 0; at < skeleton[routine].size(); ++at) {
    const char block = skeleton[routine][at];
    pose = is_call(block) ? walk(graph, skeleton, block - '0', pose, marks) : graph.after(pose, block);
    if (!press_goes_before_a_turn(block)) mark(at + 1);
  }
  return pose;
}

// The gaps that are ever on a light; an X elsewhere would do nothing. Each routine's last comes first, so that an X put
// in does not shift those still to be tried.
inline std::vector<Gap> gaps_on_lights(const Graph& graph, const Program& skeleton, bool loops) {
  std::array<std::vector<Lights>, 3> marks;
  for (int routine = 0; routine < 3; ++routine) marks[routine].resize(skeleton[routine].size() + 1);
  std::vector<bool> seen(loops ? graph.size() : 0);
  for (int pose = walk(graph, skeleton, 0, graph.start, marks); loops && !seen[pose];) {
    seen[pose] = true;
    pose = walk(graph, skeleton, 1, pose, marks);
  }
  std::vector<Gap> gaps;
  Gap last;
  for (int routine = 0; routine < 3; ++routine) {
    for (int at = 0; at < std::ssize(marks[routine]); ++at) {
      const Lights lights = marks[routine][at];
      if (lights == 0) continue;
      last = {routine, at, lights, lights | last.onward, std::max(std::popcount(lights), last.most)};
      gaps.push_back(last);
    }
  }
  std::ranges::reverse(gaps);
  return gaps;
}

// A winner presses every light, so the gaps that get an X must together be on them all.
inline bool gaps_miss_a_light(const Gap& first, int spare, Lights unpressed) {
  return (unpressed & ~first.onward) != 0 || std::popcount(unpressed) > spare * first.most;
}

// XXX leaves the lights as X does, and passes through no other state than X and the instant before it.
inline bool third_press_adds_nothing(int held) { return held == 2; }

struct Fillings {
  const Search& search;
  const OnWinner& on_winner;
  std::vector<Gap> gaps;
  Program core;

  // Gap number `from` holds `held` Xs, and later gaps none.
  void try_each(size_t from, int held, Lights unpressed) {
    const auto length = [&](int routine) { return static_cast<int>(core[routine].size()); };
    const int spare = search.limit - cost(search.level, length(0), length(1), length(2));
    if (spare >= 0 && unpressed == 0 && play(search.level, core).won) on_winner(core);
    for (size_t i = third_press_adds_nothing(held) ? from + 1 : from; spare > 0 && i < gaps.size(); ++i) {
      const Gap& gap = gaps[i];
      if (gaps_miss_a_light(gap, spare, unpressed)) return;
      core[gap.routine].insert(gap.at, 1, 'X');
      try_each(i, i == from ? held + 1 : 1, unpressed & ~gap.lights);
      core[gap.routine].erase(gap.at, 1);
    }
  }
};

inline void no_presses_win(const Search& search, const Program& skeleton, Shape shape, const OnWinner& on_winner) {
  Fillings fillings = {search, on_winner, gaps_on_lights(search.graph, skeleton, shape.loops), skeleton};
  for (int routine = 0; shape.loops && routine < 2; ++routine) fillings.core[routine] += '1';
  fillings.try_each(0, 0, ~Lights{0} >> std::max(0, 64 - search.level.lights));
}

}  // namespace checker

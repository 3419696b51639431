// Lemma reachable_poses_are_closed: the listed poses hold the start, and no offered action leaves them. So a run on the
// level is a run on their graph. With elevators the graph has each move that any of their heights let pass, and a run
// follows it but for the moves that are blocked. Only an elevator that is listed can ever change.
#pragma once

#include <span>

#include "level_reader.hpp"

namespace checker {

constexpr std::string_view kActions = "FJLR";

// From here on a pose is its index in `poses`.
struct Graph {
  std::vector<int> poses;
  std::vector<std::array<int, 4>> next;  // by pose and action; an action that is not offered stays put
  std::vector<int> light;                // by pose, or -1
  int start = 0;

  int size() const { return static_cast<int>(poses.size()); }
  int after(int pose, char action) const { return next[pose][kActions.find(action)]; }
};

inline int possible_step(const Level& level, const std::vector<int>& index, int pose, char action) {
  const auto heights = [&](int cell) {
    std::vector<int> all = {level.height[cell]};
    const bool listed = std::ranges::max(std::span(index).subspan(4L * cell, 4)) >= 0;
    while (listed && level.elevator[cell] >= 0 && all.size() < 4) all.push_back(lifted(all.back()));
    return all;
  };
  for (const int here : heights(pose / 4)) {
    for (const int there : heights(cell_ahead(pose))) {
      if (const int next = step(level, pose, action, here, there); next != pose) return next;
    }
  }
  return pose;
}

inline Graph reachable_poses_are_closed(Reader& reader, const Level& level) {
  Graph graph;
  std::vector<int> index(4 * level.height.size(), -1);
  reader.match("reachable");
  for (int y = 0; y < level.rows; ++y) {
    const std::string row = upper(reader.match("_")[0]);
    require(std::ssize(row) == level.columns, "expected one digit for each tile");
    for (int x = 0; x < level.columns; ++x) {
      const size_t facings = std::string_view("0123456789ABCDEF").find(row[x]);
      require(facings < (level.height[cell_at(x, y)] == kHole ? 1 : 16), "expected a hexadecimal digit, 0 on a hole");
      for (int facing = 0; facing < 4; ++facing) {
        if ((facings >> facing & 1) == 0) continue;
        index[4 * cell_at(x, y) + facing] = graph.size();
        graph.poses.push_back(4 * cell_at(x, y) + facing);
      }
    }
  }
  graph.start = index[level.start];
  require(graph.start >= 0, "the start is not among the reachable poses");
  for (const int pose : graph.poses) {
    std::array<int, 4>& next = graph.next.emplace_back();
    for (int a = 0; a < 4; ++a)
      next[a] = index[level.offers(kActions[a]) ? possible_step(level, index, pose, kActions[a]) : pose];
    require(std::ranges::min(next) >= 0, "an action leaves the reachable poses");
    graph.light.push_back(level.light[pose / 4]);
  }
  return graph;
}

}  // namespace checker

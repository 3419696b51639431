// Lemma rule_keeps_the_run: both sides of a rule end in the same pose, and each gap of the left side has a gap of the
// right, in order, that is always on the same light. The Xs move to those gaps, and the core comes earlier. So the
// first winner holds no left side.
#pragma once

#include "poses.hpp"

namespace checker {

inline void rule_keeps_the_run(const std::string& from, const std::string& to, const Level& level, const Graph& graph) {
  require(from.size() <= 4 && std::pair(to.size(), to) < std::pair(from.size(), from),
          "a rule must lead from at most four actions to an earlier word");
  // With elevators the poses do not decide a move, unless it never passes.
  require(level.elevators.empty() || (from + to).find_first_of("FJ") == std::string::npos ||
              (from.size() == 1 && to.empty()),
          "with elevators, a rule may only change turns or drop an action");
  // For each gap, the light that it is on from each pose.
  const auto trace = [&](const std::string& word, std::vector<int>& ends) {
    std::vector<std::vector<int>> gaps = {graph.light};
    for (int pose = 0; pose < graph.size(); ++pose) ends.push_back(pose);
    for (const char block : word) {
      require(kActions.find(block) < 4 && level.offers(block), "a rule may hold only offered actions");
      std::vector<int>& lights = gaps.emplace_back();
      for (int& pose : ends) lights.push_back(graph.light[pose = graph.after(pose, block)]);
    }
    return gaps;
  };
  std::array<std::vector<int>, 2> ends;
  const auto old_gaps = trace(from, ends[0]);
  const auto new_gaps = trace(to, ends[1]);
  require(ends[0] == ends[1], "the two sides of this rule end in different poses");
  auto match = new_gaps.begin();
  for (const std::vector<int>& gap : old_gaps) {
    match = std::find(match, new_gaps.end(), gap);
    require(match != new_gaps.end(), "an X inside this rule's left side has no place in its right side");
  }
}

}  // namespace checker

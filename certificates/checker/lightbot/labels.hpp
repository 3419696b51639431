// Lemmas 1 to 4 of docs/certificates.md: what the evidence says about the level, checked edge by edge.
#pragma once

#include <cstdint>

#include "level_reader.hpp"

namespace checker {

constexpr std::string_view kActions = "FJLR";
constexpr int kMostWatched = 16;
constexpr int kNever = 1'000'000;

struct Label {
  int watched = 0;  // the target pose is on this watched light
  int target = 0;
  std::vector<int> distance;
};

// From here on a pose is its index in `poses`.
struct Labels {
  std::vector<int> poses;
  std::vector<std::array<int, 4>> next;  // by pose and action; an action that is not offered stays put
  std::vector<int> light;                // by pose, or -1
  int start = 0;
  std::vector<int> watched;
  std::vector<Label> labels;

  int size() const { return static_cast<int>(poses.size()); }
  int after(int pose, char action) const { return next[pose][kActions.find(action)]; }
};

// Lemma 1. No run leaves the listed poses.
inline Labels reachable_poses_are_closed(Reader& reader, const Level& level) {
  Labels known;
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
        index[4 * cell_at(x, y) + facing] = known.size();
        known.poses.push_back(4 * cell_at(x, y) + facing);
      }
    }
  }
  known.start = index[level.start];
  require(known.start >= 0, "the start is not among the reachable poses");
  for (const int pose : known.poses) {
    std::array<int, 4>& next = known.next.emplace_back();
    for (int a = 0; a < 4; ++a) next[a] = index[level.offers(kActions[a]) ? step(level, pose, kActions[a]) : pose];
    require(std::ranges::min(next) >= 0, "an action leaves the reachable poses");
    known.light.push_back(level.light[pose / 4]);
  }
  return known;
}

inline std::vector<int> read_distances(Reader& reader, const Labels& known, int target) {
  std::vector<int> distance;
  for (const std::string_view word : reader.words())
    distance.push_back(word == "-" ? kNever : number(word, 0, kNever - 1));
  require(std::ssize(distance) == known.size(), "expected one distance for each reachable pose");
  for (int pose = 0; pose < known.size(); ++pose) {
    int best = pose == target ? 0 : kNever;
    for (const int next : known.next[pose]) best = std::min(best, distance[next] + 1);
    require(distance[pose] == best, "a distance is not one more than that of the best next pose");
  }
  return distance;
}

// Lemma 2. No run gets from a pose to a target in fewer actions than its label, and every pose on a watched light is a
// target.
inline void distances_are_exact(Reader& reader, const Level& level, Labels& known) {
  const int count = number(reader.match("watched _")[0], 0, kMostWatched);
  for (int watched = 0; watched < count; ++watched) {
    const Words place = reader.match("light _ _");
    const int light = level.light[cell_at(number(place[0], 0, kSide - 1), number(place[1], 0, kSide - 1))];
    require(light >= 0 && std::ranges::count(known.watched, light) == 0, "this is not a light, or not a new one");
    known.watched.push_back(light);
    for (int target = 0; target < known.size(); ++target) {
      if (known.light[target] == light)
        known.labels.push_back({watched, target, read_distances(reader, known, target)});
    }
  }
}

// Lemma 3. A winning run presses every light, and stands on any two in one order or the other.
inline void obstacle_stops_every_run(std::string_view obstacle, const Level& level, const Labels& known) {
  if (obstacle == "NO-PRESS") return require(!level.offers('X'), "the level offers X");
  if (obstacle == "UNREACHABLE-LIGHT") {
    bool some = false;
    for (int light = 0; light < level.lights; ++light) some = some || std::ranges::count(known.light, light) == 0;
    return require(some, "every light is on a reachable pose");
  }
  require(obstacle == "EXCLUSIVE-LIGHTS" && known.watched.size() == 2, "unknown obstacle, or not two watched lights");
  for (const Label& to : known.labels) {
    for (const Label& from : known.labels) {
      require(from.watched == to.watched || to.distance[from.target] == kNever, "one light leads to the other");
    }
  }
}

// Lemma 4. The first of the shortest winners has no `from` in the skeleton of a procedure, since putting `to` there and
// moving each X to the matching gap would give an earlier winner.
inline void rule_keeps_the_run(const std::string& from, const std::string& to, const Level& level,
                               const Labels& known) {
  require(from.size() <= 4 && std::pair(to.size(), to) < std::pair(from.size(), from),
          "a rule must lead from at most four actions to an earlier word");
  // For each gap, the light that it is on from each pose.
  const auto trace = [&](const std::string& word, std::vector<int>& ends) {
    std::vector<std::vector<int>> gaps = {known.light};
    for (int pose = 0; pose < known.size(); ++pose) ends.push_back(pose);
    for (const char block : word) {
      require(kActions.find(block) < 4 && level.offers(block), "a rule may hold only offered actions");
      std::vector<int>& lights = gaps.emplace_back();
      for (int& pose : ends) lights.push_back(known.light[pose = known.after(pose, block)]);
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

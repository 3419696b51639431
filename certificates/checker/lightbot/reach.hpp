// Where a skeleton has got to, in one word. The low half is the pose. The high half has a bit for each watched light
// that the run has not stood on, and so cannot have pressed, wherever its Xs are.
#pragma once

#include <cstdint>

#include "distances.hpp"
#include "skeletons.hpp"

namespace checker {

using Reach = std::uint32_t;
constexpr Reach kPose = 0xFFFF;

// What a sequence of blocks does, by the pose that it starts in.
using Table = std::vector<Reach>;

inline Reach pose_of(Reach reach) { return reach & kPose; }
inline bool misses_some(Reach reach) { return reach > kPose; }
inline Reach joined(Reach before, Reach entry) { return entry & (before | kPose); }
inline Reach then(Reach reach, const Table& table) { return joined(reach, table[pose_of(reach)]); }

// What the search of every case looks up.
class Tables {
 public:
  struct Turn {
    std::string_view blocks;
    Table table;
  };

  Tables(const Level& level, const Graph& graph, const Watch& watch) {
    for (int pose = 0; pose < graph.size(); ++pose) {
      const size_t watched = std::ranges::find(watch.lights, graph.light[pose]) - watch.lights.begin();
      stay_.push_back((((1U << watch.lights.size()) - 1) & ~(1U << watched)) << 16 | pose);
    }
    for (int pose = 0; pose < graph.size(); ++pose) {
      for (const char block : kActions) actions_[Skeletons::digit(block)].push_back(stay_[graph.after(pose, block)]);
    }
    find_lights_beyond(watch);
    turns_.push_back({"", stay_});
    for (const std::string_view way : shortest_turns(level)) turns_.push_back({way, of(way, {})});
  }

  Reach stay(Reach pose) const { return stay_[pose]; }
  const Table& action(char block) const { return actions_[Skeletons::digit(block)]; }
  const std::vector<Turn>& turns() const { return turns_; }

  Table of(std::string_view blocks, const Table& helper) const {
    Table table = stay_;
    for (const char block : blocks) {
      const Table& next = block == '2' ? helper : action(block);
      for (Reach& reach : table) reach = then(reach, next);
    }
    return table;
  }

  // A run with few actions left cannot press a light that is more actions away.
  bool light_is_too_far(Reach reach, int actions) const {
    return actions < kHorizon && misses_some(reach & beyond_[actions][pose_of(reach)]);
  }

 private:
  static constexpr int kHorizon = 48;

  // The first way to each other facing. By rule_keeps_the_run, MAIN turns in no other: turns do not leave the tile.
  static Words shortest_turns(const Level& level) {
    if (!level.offers('L')) return split(level.offers('R') ? "R RR RRR" : "");
    return split(level.offers('R') ? "L R LL" : "L LL LLL");
  }

  // A light is struck out at its distance, and so for more actions too.
  void find_lights_beyond(const Watch& watch) {
    beyond_.assign(kHorizon, stay_);
    for (const Stop& stop : watch.stops) {
      for (size_t pose = 0; pose < stay_.size(); ++pose) {
        if (stop.distance[pose] < kHorizon) beyond_[stop.distance[pose]][pose] &= ~(Reach{1} << (16 + stop.watched));
      }
    }
    for (int actions = 1; actions < kHorizon; ++actions) {
      for (size_t pose = 0; pose < stay_.size(); ++pose) beyond_[actions][pose] &= beyond_[actions - 1][pose];
    }
  }

  Table stay_;
  std::array<Table, 5> actions_;
  std::vector<Table> beyond_;  // by a number of actions and a pose, the watched lights that are farther off
  std::vector<Turn> turns_;
};

// All that is fixed while the cases are searched.
struct Search {
  const Level& level;
  const Graph& graph;
  const Skeletons& skeletons;
  Tables tables;
  int limit;
  int least_room_to_remember = 3;         // a shorter dead end is quicker to search again
  double least_mains_for_finishing = 40;  // for each pose; fewer are quicker to try than a table is to make
};

}  // namespace checker

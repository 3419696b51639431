// What has been proved about a level, and how.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/deadline.hpp"
#include "base/disagreement.hpp"
#include "model/level.hpp"

namespace lightproof {

enum class Status { optimal, unsolvable, bounded };
std::string_view status_name(Status status);

// What settled the lower bound.
enum class Method {
  counting,      // there is no room for the blocks that any winner needs; every winner has one
  reachability,  // an obstacle
  search,
  z3,
};
std::string_view method_name(Method method);

// Why no program of any size wins.
enum class Obstacle { none, no_press, unreachable_light, exclusive_lights };
std::string_view obstacle_name(Obstacle obstacle);

struct Verdict {
  int lower_bound = 1;             // no program with fewer blocks wins, under the level's rules
  std::optional<Program> program;  // the shortest winner found
  bool unsolvable = false;
  Stop stop = Stop::none;
  Method method = Method::counting;
  Obstacle obstacle = Obstacle::none;
  std::string error;  // what an engine said when it failed

  Status status() const;

  // Makes the level unsolvable, unless there is none.
  void note_obstacle(Obstacle found);

  // Keeps the program, with the least counts, if it is the shortest so far. Throws Disagreement unless the simulator
  // confirms that it wins and it respects the bound, so that no engine can report a program unchecked.
  void offer(const Level& level, const Program& winner);

  // The same for a program from the user. Throws InputError unless the level allows it and it wins.
  void accept_known(const Level& level, const Program& known);
};

// "10", or for a bound "13..18" or ">=13", or "-" if unsolvable.
std::string bounds_text(const Verdict& verdict);

// One sentence on how the lower bound was settled.
std::string method_text(const Verdict& verdict);

}  // namespace lightproof

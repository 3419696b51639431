// The robot, the lights and the elevators, step by step. It states the rules on its own.
#pragma once

#include <map>

#include "smt/direct/control.hpp"

namespace lightproof::smt {

class World {
 public:
  World(Cnf& cnf, const Level& level);

  void step(const Doing& doing);
  Literal won() const;
  void append_state(std::vector<Literal>& state) const;

 private:
  void move(Literal forward, Literal jump);
  void turn(Literal left, Literal right);
  void press(Literal presses);
  Literal passes(int from, int to, Literal forward, Literal jump) const;

  Cnf& cnf_;
  const Level& level_;
  OneOf tile_;
  OneOf facing_;
  std::map<int, Literal> lit_;                   // by tile
  std::vector<std::map<int, Literal>> heights_;  // by tile and height; none on a hole
};

}  // namespace lightproof::smt

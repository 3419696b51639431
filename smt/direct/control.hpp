// Steps through a ProgramText. Each procedure has one place to return to: no block tests anything, so one that is
// called while it is under way never returns.
#pragma once

#include "smt/direct/text.hpp"

namespace lightproof::smt {

using Doing = std::array<Literal, 5>;  // by Block: F, L, R, J and X

class Control {
 public:
  Control(Cnf& cnf, const ProgramText& text);

  Doing step();
  Literal ended() const { return point_[text_.end_of(0)]; }
  void append_state(std::vector<Literal>& state) const;

 private:
  Literal doing(Block block) const;

  // Returns whether the repeat in this cell has been through its last round.
  Literal count_round(int cell, Literal begins, Literal round_ends);

  Cnf& cnf_;
  const ProgramText& text_;
  OneOf point_;
  std::array<OneOf, kRoutines> called_from_;  // by cell
  std::vector<Binary> round_;                 // by cell
};

}  // namespace lightproof::smt

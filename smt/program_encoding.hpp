// The variables that spell a core, what a shortest winner obeys, and the steps that its routines unfold to.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "smt/board.hpp"
#include "smt/cnf.hpp"
#include "smt/shapes.hpp"

namespace lightproof::smt {

// The moves come first, as in Board.
inline constexpr std::array kChoices = {Block::forward, Block::jump, Block::left, Block::right, kBodyCall, kHelperCall};
enum Choice { kWalk, kJump, kLeft, kRight, kCallBody, kCallHelper };

using Action = std::array<Literal, 4>;  // F, J, L, R; at most one holds

// The Xs between two steps.
struct Press {
  Literal some = kFalse;
  Literal odd = kFalse;
};

// A routine with its calls written out. Each block takes as many steps as its longest choice, and idles in the rest.
struct Unfolded {
  std::vector<Action> steps;
  std::vector<Press> presses = {Press{}};  // before each step and after the last
};

class ProgramEncoding {
 public:
  ProgramEncoding(Cnf& cnf, const Level& level, const Board& board, const Lengths& lengths);

  // Adds the Xs, as many as keep the cost within `size`. Until then the core is a bare skeleton.
  void allow_presses(int size);

  Unfolded unfold(int routine);
  Literal choice(int routine, int position, int which) const { return blocks_[routine][position][which]; }

  // Each variable that stands for a block, in the order of the core's text.
  struct Spelling {
    int routine;
    Block block;
    Literal literal;
    size_t position = 0;  // in the skeleton; an X comes before that block
  };
  std::vector<Spelling> spelling() const;

 private:
  void choose_blocks(int routine, const Board& board);
  void shorten_turns(int routine);
  void require_two_calls(Choice call);
  void limit_cost(int size);
  Press gap_press(int routine, size_t gap);

  Cnf& cnf_;
  const Level& level_;
  Lengths lengths_;
  std::array<std::vector<std::array<Literal, 6>>, 3> blocks_;  // by routine, position and Choice
  std::array<std::vector<std::array<Literal, 2>>, 3> gaps_;    // by routine and gap: a first X, a second X
};

// The core that a model spells.
Program read_core(const std::vector<ProgramEncoding::Spelling>& spelling, const std::function<bool(Literal)>& holds);

}  // namespace lightproof::smt

// The variables that spell a core, what a shortest winner obeys, and the steps that its routines unfold to.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "smt/board.hpp"
#include "smt/cnf.hpp"
#include "smt/quarters.hpp"
#include "smt/shapes.hpp"

namespace lightproof::smt {

// The moves come first, as in Board.
inline constexpr std::array kChoices = {Block::forward, Block::jump,  Block::left,  Block::right,
                                        Block::call1,   Block::call2, Block::call3, Block::call4};
enum Choice { kWalk, kJump, kLeft, kRight };
constexpr int choice_of_call(int procedure) { return kRight + procedure; }

using Position = std::array<Literal, kChoices.size()>;  // by choice; at most one holds

// A routine as its moves and calls, with a run of turns before each and after the last.
struct Links {
  std::vector<Position> steps;
  std::vector<Quarters> turns = {kNoTurn};
};

// A turn, and then a move that may be left out.
struct Step {
  Quarters turn = kNoTurn;
  std::array<Literal, kMoves> moves = {kFalse, kFalse};  // at most one holds
};

// The Xs between two steps.
struct Press {
  Literal some = kFalse;
  Literal odd = kFalse;
};

// A routine with its calls written out. Each block takes as many steps as its longest choice, and idles in the rest; a
// turn takes none.
struct Unfolded {
  std::vector<Step> steps;
  Quarters last_turn = kNoTurn;
  std::vector<Press> presses = {Press{}};  // before each step and after the last
};

class ProgramEncoding {
 public:
  ProgramEncoding(Cnf& cnf, const Level& level, const Board& board, const Lengths& lengths);

  // Adds the Xs, as many as keep the cost within `size`. Until then the core is a bare skeleton.
  void allow_presses(int size);

  Unfolded unfold(int routine);
  // Where the links are not fixed, a step may be idle and its turn be in the run before it.
  const Links& links(int routine) const { return links_[routine]; }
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
  using Possible = std::array<bool, kChoices.size()>;

  void choose_blocks(int routine, const Board& board);
  void choose_links(int routine, const Possible& possible);
  Literal add_position(int routine, const Possible& possible);
  void shorten_turns(int routine);
  void add_up_turns(int routine);
  void require_two_calls(int procedure);
  void limit_cost(int size);
  Press gap_press(int routine, size_t gap);

  Cnf& cnf_;
  const Level& level_;
  Lengths lengths_;
  std::array<std::vector<Position>, kRoutines> blocks_;
  std::array<Links, kRoutines> links_;
  std::array<std::vector<std::array<Literal, 2>>, kRoutines> gaps_;  // by routine and gap: a first X, a second X
};

// The core that a model spells.
Program read_core(const std::vector<ProgramEncoding::Spelling>& spelling, const std::function<bool(Literal)>& holds);

}  // namespace lightproof::smt

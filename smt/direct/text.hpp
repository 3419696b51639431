// Any program of a given size that the level allows, as a row of cells that each hold a block.
//
// A cell belongs to a routine or to an earlier cell that is a repeat. These are the *owners*: the routines, and then
// the cells. A run is always at a *point*: before a cell, or at the end of an owner.
#pragma once

#include <functional>

#include "model/level.hpp"
#include "smt/cnf.hpp"

namespace lightproof::smt {

using OneOf = std::vector<Literal>;   // at most one holds
using Binary = std::vector<Literal>;  // the lowest bit first

class ProgramText {
 public:
  ProgramText(Cnf& cnf, const Rules& rules, int size);

  int cells() const { return static_cast<int>(blocks_.size()); }
  int owners() const { return kRoutines + cells(); }
  int points() const { return cells() + owners(); }
  static int owner_of_repeat(int cell) { return kRoutines + cell; }
  int end_of(int owner) const { return cells() + owner; }

  Literal holds(int cell, Block block) const { return blocks_[cell][number_of(block)]; }
  Literal repeats(int cell) const { return blocks_[cell].back(); }
  const Binary& count(int cell) const { return counts_[cell]; }

  // By point.
  const OneOf& first_in(int owner) const { return first_[owner]; }
  const OneOf& next_after(int cell) const { return next_[cell]; }

  Program read(const std::function<bool(Literal)>& is_true) const;

 private:
  void choose_block(int cell);
  void choose_owner(int cell);
  void keep_to_slots();
  void forbid_recursion();
  OneOf first_from(int cell, int owner);

  Cnf& cnf_;
  const Rules& rules_;
  std::vector<OneOf> blocks_;  // by cell and block, with a repeat last
  std::vector<OneOf> owners_;  // by cell and owner
  std::vector<Binary> counts_;
  std::vector<OneOf> first_;
  std::vector<OneOf> next_;
};

}  // namespace lightproof::smt

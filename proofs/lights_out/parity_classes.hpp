// The four classes of cells by parity of row and column, with their high scores.
//
// A symmetry of the board takes the high scores of one class to those of another, or of the same. So only the first
// class of each kind is scanned, and only in the blocks that are first among their images; the rest are images of
// those.
#pragma once

#include "proofs/lights_out/symmetries.hpp"
#include "proofs/lights_out/tails.hpp"

namespace lightproof::lights_out {

inline constexpr size_t kClasses = 4;
inline constexpr size_t kLargestRank = 48;
inline constexpr size_t kLongestTail = 1 << 25;

// An affine function of a class's choices.
struct ChoiceMap {
  Choice offset = 0;
  std::vector<Choice> columns;

  Choice operator()(Choice choice) const { return offset ^ chosen_sum(columns, choice); }
};

class ParityClasses {
 public:
  ParityClasses(std::vector<Symmetry> symmetries, const Bits& solution, const std::vector<Bits>& kernel);

  // Of listing every tail, in the units of transform_cost; infinite if pairs of them would not settle the board.
  double cost() const;

  // Makes each tail about as long as a board without structure needs. Both throw LimitReached.
  void list_tails(Run& run);
  // Lengthens those that begin above `least`. Returns false if one would have to grow past kLongestTail.
  bool list_from(int least, Run& run);

  const CellClass& operator[](size_t number) const { return classes_[number]; }
  const Tail& tail(size_t number) const { return tails_[number]; }
  const Bits& solution() const { return solution_; }
  int highest() const;
  int complete_from() const;

  // The entries of its tail, down to this score, that are not an image of an earlier entry or class.
  std::vector<Scored> firsts_of_their_kind(size_t number, int least) const;

 private:
  bool is_first_of_its_kind(size_t number) const;
  std::vector<Symmetry> keeping(size_t number) const;
  size_t images_of_a_block(size_t number) const;  // that one which is scanned stands for, itself included
  double cost_of(size_t number) const;
  ChoiceMap map_onto(size_t number, const Symmetry& symmetry) const;  // from the choices of its source class
  std::function<bool(std::uint64_t block)> later_images(size_t number) const;
  void list(size_t number, size_t length, Run& run);

  std::vector<Symmetry> symmetries_;
  const Bits& solution_;
  std::vector<CellClass> classes_;
  std::vector<std::vector<size_t>> samples_;  // by class, cells whose images tell a block's images apart
  std::vector<Tail> tails_;
  std::vector<size_t> lengths_;  // the most that each may have
};

}  // namespace lightproof::lights_out

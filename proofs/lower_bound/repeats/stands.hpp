// Where the robot can stand between two outermost items of a program, by the fewest blocks that take it there.
//
// Those items are carried out once, so of two beginnings that end alike, the shorter or the first serves for both.
#pragma once

#include "model/cycle_watch.hpp"
#include "proofs/lower_bound/repeats/stand_set.hpp"
#include "proofs/lower_bound/repeats/word_store.hpp"

namespace lightproof {

// NOLINTNEXTLINE(bugprone-exception-escape): as for Stand
struct Beginning {
  Stand stand;
  Blocks blocks;
};

class Stands {
 public:
  Stands(const Effects& effects, const WordStore& store, int largest_count);

  // Adds those of one block more, with repeats of up to `longest_body` blocks. Throws LimitReached.
  void grow(int longest_body, const Deadline& deadline);

  int sizes() const { return static_cast<int>(by_size_.size()); }
  size_t count() const { return seen_.size(); }
  const std::vector<Beginning>& after(int blocks) const { return by_size_[blocks]; }

  // Visits the count and the end of each repeat of the body, until its rounds go through a cycle.
  template <class Visit>
  void for_each_count(Chain body, Stand stand, const Visit& visit) const {
    CycleWatch<Stand> watch(stand);
    for (int count = 1; count <= largest_count_; ++count) {
      for (const Word* word : body) effects_.apply(*word, stand);
      if (count > 1) visit(count, stand);
      if (watch.cycle_at(stand) > 0) return;
    }
  }

 private:
  const Effects& effects_;
  const WordStore& store_;
  int largest_count_;
  StandSet seen_;
  std::vector<std::vector<Beginning>> by_size_;
};

}  // namespace lightproof

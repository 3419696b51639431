// The effect, from every pose, of each letter, of chunks of two or three letters and of the start of a body, under one
// helper.
#pragma once

#include <array>
#include <vector>

#include "proofs/lower_bound/kernels/vector_kernels.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

class EffectTables {
 public:
  EffectTables(const SearchSpace& space, const VectorKernels& kernels);

  void set_helper(BlocksView helper) {
    if (helper_.set(helper, *this, table(kHelperLetter))) current_chunks_ = 1;
  }

  const Reach* letter(int number) const { return &pool_[number * stride_]; }

  // F or J, whichever moves. They never both do.
  const Reach* move() const { return letter(kMoveTable); }

  // For bodies that are `start` and then an ending of `length` letters. `uses` is about how many will be followed.
  BodyTables bodies(BlocksView start, int length, double uses);

 private:
  // Numbers that no packed word takes.
  static constexpr int kMoveTable = 6;
  static constexpr int kStartTable = 7;

  // Keeps the tables of a word's proper prefixes, since the next word mostly shares them.
  class WordEffect {
   public:
    bool set(BlocksView word, const EffectTables& tables, Reach* effect);  // false if it is the same word

   private:
    Blocks word_;
    std::vector<std::vector<Reach>> prefixes_;
  };

  Reach* table(int number) { return &pool_[number * stride_]; }
  void append(const Reach* before, int number, Reach* after) const;
  void add_longer_chunks();

  VectorKernels kernels_;
  size_t poses_;
  size_t stride_;
  int longest_chunks_;                                     // that the pool has room for
  int current_chunks_ = 1;                                 // the longest whose tables are up to date
  int action_chunks_ = 1;                                  // likewise, among those without the helper
  std::array<const SkeletonWords::Endings*, 4> chunks_{};  // by their letters
  std::vector<Reach> pool_;
  WordEffect helper_;
};

}  // namespace lightproof

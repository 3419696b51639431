// What a row of blocks and repeats does from every pose, on a level without elevators.
#pragma once

#include <boost/container/small_vector.hpp>
#include <optional>
#include <span>
#include <vector>

#include "proofs/lower_bound/kernels/vector_kernels.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

// The rows of one size that have the same effect.
struct Word {
  // A block, one word after another, or a repeat of one.
  struct Origin {
    const Word* first = nullptr;
    const Word* second = nullptr;
    Block block{};
  };

  std::vector<Reach> reach;          // by pose; it leaves out the watched lights that are pressed
  std::vector<std::uint64_t> flips;  // by pose, the lights that change; empty under a relaxation
  std::vector<Origin> origins;       // the run may be won inside one row and not another, so none is forgotten
  bool presses = false;
};

// Words in a row. Long words are too many to keep, so they are followed piece by piece.
using Chain = std::span<const Word* const>;

// The robot between two blocks.
// NOLINTNEXTLINE(bugprone-exception-escape): moving a small_vector of numbers cannot throw, but does not say so
struct Stand {
  Reach reach = 0;                                        // with the watched lights that are dark
  boost::container::small_vector<std::uint64_t, 1> dark;  // all lights, the watched first; empty under a relaxation

  bool operator==(const Stand&) const = default;
};

class Effects {
 public:
  Effects(const SearchSpace& space, const VectorKernels& kernels, Relaxation relaxation);

  bool exact() const { return width_ > 0; }
  // The same on every platform, as it decides how many sizes are kept, and one more is ten times the memory.
  size_t bytes_per_word() const { return 180 + poses_ * (sizeof(Reach) + width_ * sizeof(std::uint64_t)); }
  const Stand& start() const { return start_; }
  const std::vector<Word>& blocks() const { return blocks_; }

  // Sets all of `both` but its origins.
  void compose(const Word& first, const Word& second, Word& both) const;
  bool same(const Word& a, const Word& b) const;
  size_t hash(const Word& word) const;

  void apply(const Word& word, Stand& stand) const;

  // A row of this word during which the run is won, if there is one.
  std::optional<Blocks> winning_row(const Word& word, const Stand& stand) const;

  // The same for a chain, done up to `rounds` times.
  std::optional<Blocks> winning_row(Chain chain, int rounds, Stand stand) const;

 private:
  size_t poses_;
  size_t width_;  // of a set of lights, in machine words
  bool toggles_;
  Reach watched_bits_;
  VectorKernels kernels_;
  Stand start_;
  std::vector<Word> blocks_;
};

// One of its rows.
Blocks spelled(Chain chain);

// Whether the chain, done up to `rounds` times, presses all the watched lights that are dark. Winning takes no less.
// Once a round starts in the pose of an earlier one, the route only repeats.
inline bool may_win(Chain chain, int rounds, Reach reach) {
  for (int round = 1, mark = pose_of(reach); round <= rounds; ++round) {
    for (const Word* word : chain) reach = followed_by(reach, word->reach[pose_of(reach)]);
    if (pose_of(reach) == mark) break;
    if ((round & (round - 1)) == 0) mark = pose_of(reach);
  }
  return visited_all(reach);
}

}  // namespace lightproof

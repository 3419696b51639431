// Searches one size under one relaxation. A shortest winner wins during its last outermost item.
//
// If that is a repeat, the largest count does all that a smaller one would; and so again if its body is just a repeat.
#pragma once

#include "proofs/lower_bound/repeats/stands.hpp"

namespace lightproof {

class LastItems {
 public:
  using Sink = std::function<bool(const Blocks& winner)>;  // returns whether to go on

  LastItems(const SearchSpace& space, const VectorKernels& kernels, Relaxation relaxation,
            size_t most_bytes = size_t{1} << 30);
  LastItems(const LastItems&) = delete;
  LastItems& operator=(const LastItems&) = delete;

  // Throws LimitReached, as do the others.
  void prepare(int size, const Deadline& deadline);

  // Passes on winners of the prepared size, at least one if there is any and none is shorter. Returns the runs tried.
  std::uint64_t search(int size, Share share, const Deadline& deadline, const Sink& sink) const;

  // A shortest winner among those of fewer than `below` blocks whose repeats are this short, if it is soon found.
  std::optional<Blocks> with_short_repeats(int longest_body, int below, const Deadline& deadline);

 private:
  class Pass;

  int largest_count_;
  Relaxation relaxation_;
  Effects effects_;
  WordStore store_;
  Stands stands_;
};

}  // namespace lightproof

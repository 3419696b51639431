// Finds good programs early, by simulated annealing. It proves nothing, and only gives upper bounds.
//
// Its effort is counted in steps, not seconds, and is split into a fixed number of chains, so that what it finds
// depends on neither the machine nor the thread count.
#pragma once

#include <cstdint>
#include <optional>

#include "base/deadline.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

class Annealing {
 public:
  Annealing(const SearchSpace& space, const Deadline& deadline, int threads)
      : space_(space), deadline_(deadline), threads_(threads) {}

  // Spends a small share of the `work` of the next size. Returns a winner that costs at most `limit`, if it meets one.
  std::optional<Program> before_size(double work, int limit);

 private:
  const SearchSpace& space_;
  const Deadline& deadline_;
  int threads_;
  std::uint64_t chains_run_ = 0;
};

}  // namespace lightproof

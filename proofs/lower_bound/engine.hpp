// What `solve` asks of each way to search. An engine states which levels and programs it is for.
#pragma once

#include <optional>

#include "proofs/lower_bound/search_space.hpp"
#include "proofs/lower_bound/solve.hpp"
#include "proofs/lower_bound/winners.hpp"

namespace lightproof {

// What all engines of one run share.
struct Search {
  const SearchSpace& space;
  const SolveOptions& options;
  Winners& winners;
  Solution& counts;
};

// Of several, the last in this order counts.
enum class Coverage {
  whole,
  shard,     // some part is left to another shard
  long_run,  // some program's run was too long to judge
};

class Engine {
 public:
  virtual ~Engine() = default;

  // Hands over winners of this size, until no more are wanted. Sizes come in order, and unless the engine says
  // otherwise it relies on the earlier ones having no winner. Throws LimitReached.
  virtual Coverage search(int size) = 0;

  // Spends a small share of that size's time on finding a winner that is shorter than `best`.
  virtual std::optional<Program> guess(int /*size*/, const std::optional<Program>& /*best*/) { return {}; }

  virtual std::optional<double> seconds_for(int /*size*/) const { return {}; }
};

}  // namespace lightproof

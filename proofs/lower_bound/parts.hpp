// Cuts one size's work into numbered parts, for threads, shards and resuming. The result is that of one thread.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "proofs/lower_bound/engine.hpp"

namespace lightproof {

// Every `parts`-th of some things that all parts list in the same order.
struct Share {
  size_t part = 0;
  size_t parts = 1;
  size_t dealt = 0;

  bool takes_next() { return dealt++ % parts == part; }
};

struct PartResult {
  std::vector<Program> winners;
  bool long_run = false;
  bool open = false;       // a relaxation lets some program win, so this part proves nothing
  bool give_up = false;    // and the parts after it are not worth doing
  std::uint64_t runs = 0;  // programs, or classes of them, that were tried
};

struct PartPlan {
  std::string name;  // in the notes of finished work
  double work = 0;   // roughly the runs; it depends on the level and the size alone
};

struct PartsOutcome {
  PartResult all;
  Coverage coverage = Coverage::whole;
};

// Stops at the first part with a winner, unless all are wanted. Throws LimitReached, unless it has that winner.
PartsOutcome run_parts(const Search& search, int size, const PartPlan& plan,
                       const std::function<PartResult(Share)>& work);

}  // namespace lightproof

// Collects what the engines find.
#pragma once

#include <set>

#include "model/verdict.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

// Throws LimitReached once a list of so many programs of this size would take too much memory.
void require_listable(double programs, int size);

class Winners {
 public:
  Winners(const SearchSpace& space, const Deadline& deadline, Verdict& verdict)
      : space_(space), deadline_(deadline), verdict_(verdict) {}

  bool wants_all() const { return space_.ties == Ties::keep; }

  // Both return whether more are wanted, and throw what Verdict::offer does, or LimitReached.
  bool add(const Program& program);
  bool add_core(const Program& core, int size);

  bool empty() const { return programs_.empty(); }
  std::vector<Program> list() const;  // shortest first

 private:
  const SearchSpace& space_;
  const Deadline& deadline_;
  Verdict& verdict_;
  std::set<Program> programs_;
};

}  // namespace lightproof

// From which states so many letters can still stand on the first five watched lights.
//
// A letter is an action or, if there is a helper, a call of it. Whatever the body is, each call of it carries out as
// many letters as it has. So a finite MAIN with little room left cannot finish from a state that no row of that many
// letters finishes from. The rows are searched backwards, for all sets of lights at once.
#pragma once

#include <vector>

#include "proofs/lower_bound/kernels/reach.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

class Finishing {
 public:
  // Past this many letters, it allows everything.
  static constexpr int kHorizon = 160;

  Finishing(const SearchSpace& space, const Reach* move);

  void set_helper(const Reach* helper);

  // By pose. Valid until the helper changes.
  const DarkSets* within(int letters) {
    if (letters >= known_ && !settled_) extend_to(std::min(letters, kHorizon));
    return rows_[std::min(letters, known_ - 1)].data();
  }

 private:
  // What one letter does from each pose. A set can be finished before it if what it leaves of the set can be
  // afterwards.
  struct Letter {
    std::vector<std::uint32_t> next;
    std::vector<DarkSets> left;    // the sets without the lights that it stands on
    std::vector<DarkSets> spread;  // multiplies each of those into all the sets that it is left of
  };

  void read(const Reach* table, Letter& letter) const;
  void extend_to(int letters);

  const SearchSpace& space_;
  Letter move_;
  Letter helper_;
  std::vector<std::vector<DarkSets>> rows_;
  int known_ = 1;
  bool settled_ = false;  // the last known row holds for more letters too
};

// The bound for one body, or for several that are as long.
struct FinishingBound {
  Finishing* finishing = nullptr;
  int stride = 0;  // the most letters that one block of MAIN carries out

  const DarkSets* for_room(int blocks) const { return finishing->within(blocks * stride); }
  bool allows(Reach reach, int blocks) const { return !finishing || is_among(for_room(blocks), reach); }
};

}  // namespace lightproof

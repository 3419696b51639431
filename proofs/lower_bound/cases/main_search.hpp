// Lists the skeletons of MAIN that, with given procedures, take the robot to every watched light.
//
// MAIN is carried out once, so in a shortest winner each of its moves moves, each run of turns is as short as can be,
// and no turn ends a finite run. X does not care about the facing, so none of this depends on where the Xs go.
#pragma once

#include <functional>
#include <vector>

#include "base/deadline.hpp"
#include "proofs/lower_bound/kernels/effect_tables.hpp"
#include "proofs/lower_bound/pruning/finishing.hpp"
#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {

class MainSearch {
 public:
  // Takes each MAIN, without the call that enters a loop, and returns whether to go on.
  using Sink = std::function<bool(const Blocks& main)>;

  MainSearch(const SearchSpace& space, const EffectTables& tables, const Deadline& deadline);

  // Returns false if the sink stopped it.
  bool run(BlocksView body, const MainBudget& budget, const FinishingBound& bound, const Sink& sink);

 private:
  // An entry counts only if its stamp is that of the present body.
  struct Effect {
    std::uint64_t stamp = 0;
    Reach reach = 0;
  };
  // From this state, with this many blocks used or more, no MAIN visits all watched lights.
  struct DeadEnd {
    std::uint64_t stamp = 0;
    std::uint64_t state = 0;
    int blocks = 0;
  };

  Reach body_effect(int pose);
  Reach loop_effect(int pose);
  void extend(Reach reach, const MainCounts& main);
  void extend_by(Block block, Reach reach, const MainCounts& main);
  void branch(Reach reach, const MainCounts& main, int room);
  void report();

  const SearchSpace& space_;
  const EffectTables& tables_;
  const Deadline& deadline_;
  const MainBudget* budget_ = nullptr;
  FinishingBound bound_;
  const Sink* sink_ = nullptr;
  std::vector<const Reach*> body_;
  Blocks main_;
  bool stopped_ = false;
  std::uint64_t stamp_ = 0;
  std::uint64_t reported_ = 0;
  std::uint64_t branchings_ = 0;
  std::vector<Effect> body_effects_;
  std::vector<Effect> loop_effects_;
  std::vector<DeadEnd> dead_ends_;
};

}  // namespace lightproof

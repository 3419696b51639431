#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {

MainBudget::MainBudget(const SearchSpace& space, const Case& one, int size, int nested)
    : loops_(one.shape == Shape::loop),
      has_helper_(one.helper > 0),
      size_(size),
      nested_(nested),
      lights_(space.graph.light_count()),
      stride_(std::max(one.helper, one.body + nested * (one.helper - 1))) {
  const int closing = loops_ ? 1 : 0;
  const int in_body = one.body == 1 && !loops_ ? 1 : 0;
  const int in_helper = one.helper == 1 ? 1 : 0;
  for (int main = 0;; ++main) {
    const int left = size - space.slots.cost(main + closing, one.body + closing + in_body, one.helper + in_helper);
    if (left < 0 || left + in_body + in_helper == 0) break;
    spare_.push_back(left + in_body + in_helper);
  }
}

}  // namespace lightproof

#include "proofs/lower_bound/cores/openings.hpp"

namespace lightproof {

Openings::Openings(const Rules& rules, const Walker& walker, Ties ties)
    : actions_(rules.offered()), walker_(walker), ties_(ties) {
  std::erase_if(actions_, is_call);
  layers_.push_back({{{}, &shortest_.emplace(walker.start(), 0).first->first}});
}

void Openings::grow_to(int length, const Deadline& deadline) {
  constexpr size_t kMostBytes = size_t{1} << 30;
  const size_t each = 250 + walker_.start().lit.on().size() / 8 + sizeof(int) * walker_.start().heights.size();
  Situation next;
  while (std::ssize(layers_) <= length && !layers_.back().empty()) {
    std::vector<Opening> longer;
    for (const Opening& opening : layers_.back()) {
      if (opening.end->lit.all_on()) continue;
      deadline.check();
      for (const Block action : actions_) {
        walker_.act(next = *opening.end, action);
        const auto [entry, fresh] = shortest_.try_emplace(next, layers_.size());
        if (!fresh && (ties_ == Ties::drop || entry->second < layers_.size())) continue;
        longer.push_back({opening.blocks + action, &entry->first});
        if ((bytes_ += each + layers_.size()) > kMostBytes) throw LimitReached{Stop::memory_limit};
      }
    }
    layers_.push_back(std::move(longer));
  }
}

}  // namespace lightproof

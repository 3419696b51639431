#include "proofs/lower_bound/repeats/stands.hpp"

namespace lightproof {

Stands::Stands(const Effects& effects, const WordStore& store, int largest_count)
    : effects_(effects),
      store_(store),
      largest_count_(largest_count),
      seen_{effects.start()},
      by_size_{{{effects.start()}}} {}

void Stands::grow(int longest_body, const Deadline& deadline) {
  constexpr size_t kMostBytes = size_t{600} << 20;
  const size_t most = kMostBytes / (200 + 56 * effects_.start().dark.size());
  const int size = sizes();
  std::vector<Beginning> found;
  for (const Beginning& before : by_size_[size - 1]) {
    for (const Word& block : effects_.blocks()) {
      Stand stand = before.stand;
      effects_.apply(block, stand);
      if (seen_.insert(stand)) found.push_back({stand, before.blocks + block.origins[0].block});
    }
  }
  WordLister lister(store_);
  size_t tried = 0;
  for (int length = 1; length < size && length <= longest_body; ++length) {
    const std::vector<Beginning>& starts = by_size_[size - 1 - length];
    if (starts.empty()) continue;
    lister.for_each_word(length, {}, [&](Chain body) {
      for (const Beginning& before : starts) {
        if (++tried % 4096 == 0) deadline.check();
        if (seen_.size() > most) throw LimitReached{Stop::memory_limit};
        for_each_count(body, before.stand, [&](int count, const Stand& stand) {
          if (seen_.insert(stand)) found.push_back({stand, before.blocks + repeated(count, spelled(body))});
        });
      }
    });
  }
  by_size_.push_back(std::move(found));
}

}  // namespace lightproof

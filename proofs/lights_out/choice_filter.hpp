// Tells in one lookup that a choice is not among the high scores of a class. About one in 500 of the others passes too.
#pragma once

#include <span>

#include "proofs/lights_out/progress.hpp"

namespace lightproof::lights_out {

class ChoiceFilter {
 public:
  explicit ChoiceFilter(std::span<const Scored> entries)
      : shift_(64 - std::bit_width(entries.size() / 2 + 1)), words_(size_t{1} << (64 - shift_)) {
    for (const auto& [score, choice] : entries) {
      for (int bit = 0; bit < 18; bit += 6) words_[word_of(choice)] |= std::uint64_t{1} << (choice >> bit & 63);
    }
  }

  bool may_hold(Choice choice) const {
    const std::uint64_t word = words_[word_of(choice)];
    return (word >> (choice & 63) & word >> (choice >> 6 & 63) & word >> (choice >> 12 & 63) & 1) != 0;
  }

 private:
  size_t word_of(Choice choice) const { return choice * 0x9E3779B97F4A7C15 >> shift_; }

  int shift_;
  std::vector<std::uint64_t> words_;
};

// Filters for ever longer beginnings of a tail, since most lookups ask for a high score and a short one is in the
// cache.
class TailFilters {
 public:
  explicit TailFilters(const Tail& tail) {
    for (size_t length = 1 << 10;; length *= 2) {
      const bool whole = length >= tail.best.size();
      const int from = std::max(tail.complete_from, whole ? kAnyScore : tail.best[length].score + 1);
      filters_.emplace_back(from, ChoiceFilter({tail.best.data(), std::min(length, tail.best.size())}));
      if (whole) return;
    }
  }

  // One that holds every choice with at least this score, or null if the tail does not.
  const ChoiceFilter* from(std::int64_t score) const {
    for (const auto& [least, filter] : filters_) {
      if (least <= score) return &filter;
    }
    return nullptr;
  }

 private:
  std::vector<std::pair<int, ChoiceFilter>> filters_;
};

}  // namespace lightproof::lights_out

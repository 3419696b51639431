// Lemma 7 of docs/lights-out.md. Let a solution's best two classes score a and b. To beat a score S it needs
// a + 3b > S, and on one of the other classes more than half of S - a - b. All such solutions are tried, up to
// symmetry.
#pragma once

#include "tails.hpp"

namespace checker::lights_out {

// Some choices, by three bits each. It may take another for one of them, but never one of them for another.
class Filter {
 public:
  Filter(const std::vector<Entry>& tail, size_t count)
      : shift_(64 - std::bit_width(count / 2 + 1)), words_(Word{1} << (64 - shift_)) {
    for (size_t i = 0; i < count; ++i) {
      for (const int bit : {0, 6, 12}) words_[place(tail[i].choice)] |= Word{1} << (tail[i].choice >> bit) % 64;
    }
  }

  // The first place from `at` on whose key, with `own` added, may be one of them; or `end`.
  FOR_EACH_PROCESSOR size_t next_match(Word own, const Word* keys, size_t at, size_t end) const {
    for (; at < end; ++at) {
      const Word choice = own ^ keys[at];
      const Word word = words_[place(choice)];
      if ((word >> choice % 64 & word >> (choice >> 6) % 64 & word >> (choice >> 12) % 64 & 1) != 0) break;
    }
    return at;
  }

 private:
  size_t place(Word choice) const { return choice * 0x9E3779B97F4A7C15 >> shift_; }

  int shift_;
  std::vector<Word> words_;
};

class Pairs {
 public:
  // The tails hold every score from `least` up.
  Pairs(const Tails& tails, const Bits& solution, int least, long score, long clicks)
      : tails_(tails), solution_(solution), least_(least), score_(score), clicks_(clicks) {
    for (size_t number = 0; number < 4; ++number) {
      const Class& part = tails.classes[number];
      packed_.emplace_back(part, solution);
      for (size_t count = 1; count <= std::bit_ceil(part.tail.size()); count *= 2) {
        filters_[number].emplace_back(part.tail, std::min(count, part.tail.size()));
      }
    }
  }

  void no_pair_is_lighter(int threads) const {
    std::array<size_t, 4> order = {0, 1, 2, 3};
    do {
      if (order[2] < order[3] && tails_.is_first_of_its_kind(order[0])) try_in_order(order, threads);
    } while (std::next_permutation(order.begin(), order.end()));
  }

 private:
  // One of the two classes that are not paired.
  struct Other {
    size_t number = 0;
    std::vector<Word> keys;  // by entry of the second class, its part of the choice here
  };

  void try_in_order(const std::array<size_t, 4>& order, int threads) const {
    const Class& best = tails_.classes[order[0]];
    const Class& next = tails_.classes[order[1]];
    // The patterns that `best` does not see. Adding clearing(p) to p clears the cells that decide it on `next`.
    const Class hidden(next.cells, {best.kernel.begin() + std::ssize(best.pivots), best.kernel.end()});
    const size_t open = hidden.kernel.size() - hidden.pivots.size();
    within_limit(open <= 8, "two classes leave too much of the kernel open");
    const auto clearing = [&](const Bits& pattern) {
      return hidden.adding(clicks_on(hidden.pivots, pattern), Bits(pattern.size()));
    };
    const std::vector<Entry> tops = tails_.firsts_of_their_kind(order[0], (score_ >> 2) + 1);
    if (tops.empty()) return;
    std::array<Other, 2> others = {{{order[2]}, {order[3]}}};
    for (Other& other : others) {
      const std::vector<size_t>& pivots = tails_.classes[other.number].pivots;
      const Affine key(next, solution_, [&](const Bits& pattern) { return clicks_on(pivots, clearing(pattern)); });
      other.keys.resize(count_above(next.tail, 3, score_ - tops[0].score));
      for (size_t j = 0; j < other.keys.size(); ++j) other.keys[j] = key(next.tail[j].choice);
    }
    for_each_task(tops.size(), threads, [&](size_t i) {
      Bits base = best.adding(tops[i].choice, solution_);
      add(base, clearing(base));
      for (Word free = 0; free >> open == 0; ++free) {
        if (free > 0) add(base, hidden.kernel[hidden.pivots.size() + std::countr_zero(free)]);
        for_each_high_total(base, tops[i].score, next.tail, others, [&](size_t j) {
          require(distance(base, clearing(next.adding(next.tail[j].choice, solution_))) >= clicks_,
                  "a solution has fewer clicks than claimed");
        });
      }
    });
  }

  // Visits the entries of the second class with which the four scores add up to more than the claim's.
  void for_each_high_total(const Bits& base, int a, const std::vector<Entry>& seconds,
                           const std::array<Other, 2>& others, const std::function<void(size_t)>& visit) const {
    std::array<Word, 2> own{};
    for (const int side : {0, 1}) {
      const std::vector<size_t>& pivots = tails_.classes[others[side].number].pivots;
      own[side] = clicks_on(pivots, base) ^ clicks_on(pivots, solution_);
    }
    const auto score = [&](int side, size_t j) {
      return packed_[others[side].number].score(own[side] ^ others[side].keys[j]);
    };
    const size_t last = count_above(seconds, 3, score_ - a);
    for (size_t from = count_above(seconds, 1, a), end = 0; from < last; from = end) {
      const long missing = score_ - a - seconds[from].score;
      end = count_above(seconds, 1, seconds[from].score - 1);
      for (const int side : {0, 1}) {
        const Filter* const filter = filter_above_half(others[side].number, missing);
        for (size_t j = from; j < end; ++j) {
          if (filter && (j = filter->next_match(own[side], others[side].keys.data(), j, end)) == end) break;
          if (const long c = score(side, j); 2 * c > missing && c + score(1 - side, j) > missing) visit(j);
        }
      }
    }
  }

  // One with every choice that scores more than half of `total`; null if the tail begins too high for that.
  const Filter* filter_above_half(size_t number, long total) const {
    if (2 * (least_ - 1L) > total) return nullptr;
    return &filters_[number][std::countr_zero(std::bit_ceil(count_above(tails_.classes[number].tail, 2, total)))];
  }

  const Tails& tails_;
  const Bits& solution_;
  int least_;
  long score_;
  long clicks_;
  std::vector<Packed> packed_;
  std::array<std::vector<Filter>, 4> filters_;  // by class; filter k has the first 2^k entries of its tail
};

}  // namespace checker::lights_out

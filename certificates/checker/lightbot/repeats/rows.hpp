// Lemma no_row_wins: a shortest winner wins during its last outermost item. What comes before is carried out once, so
// only the stand that it ends in matters. If the item is a repeat, the largest count does all that a smaller one would,
// and so again if its body is just a repeat.
#pragma once

#include <unordered_set>

#include "words.hpp"

namespace checker {

class Rows {
 public:
  Rows(const Level& level, const Graph& graph, const Watch& watch, Relaxation relaxation)
      : count_(level.largest_count),
        effects_(level, graph, watch, relaxation),
        words_(effects_, count_),
        failure_(relaxation == Relaxation::none ? "a program with repeats wins with fewer blocks than claimed"
                                                : "a program with fewer blocks than claimed wins the relaxed game"),
        seen_{effects_.start()},
        stands_{{effects_.start()}} {
    require(misses_some(effects_.start()[0]), failure_);
  }

  // Sizes must come in order, from 1.
  void no_row_wins(int size, const Settings& settings) {
    words_.keep_up_to(std::max(1, size - 3));
    while (std::ssize(stands_) <= size - 2) add_stands();
    if (size == 1) return no_block_wins(effects_.start());
    for (const Stand& stand : stands_[size - 2])
      after_each_block(stand, [&](const Stand& next) { no_block_wins(next); });
    for_our_shares(size > 6, settings, [&](Share share) {
      for (int length = 1; length + 2 <= size; ++length) {
        words_.for_each_word(length, share, [&](Chain body) {
          for (const Stand& stand : stands_[size - 1 - length]) lose(body, count_, stand);
          for (const Stand& stand : stands_[size - 2 - length]) {
            lose(body, count_ * count_, stand);
            after_each_count(body, stand, [&](const Stand& next) { no_block_wins(next); });
          }
        });
      }
      const auto no_whole_loop_wins = [&](Chain body) { lose(body, count_, effects_.start()); };
      size == 2 ? words_.for_each_word(1, share, no_whole_loop_wins)
                : words_.for_each_split(size - 1, share, no_whole_loop_wins);
    });
  }

 private:
  void lose(Chain chain, int rounds, const Stand& stand) const {
    require(!effects_.wins(chain, rounds, stand), failure_);
  }

  void no_block_wins(const Stand& stand) const {
    for (const Word& block : effects_.blocks()) lose(std::array{&block}, 1, stand);
  }

  template <class Visit>
  void after_each_block(const Stand& stand, const Visit& visit) const {
    for (const Word& block : effects_.blocks()) {
      Stand next = stand;
      effects_.apply(block, next);
      visit(next);
    }
  }

  template <class Visit>
  void after_each_count(Chain body, Stand stand, const Visit& visit) const {
    Stand mark = stand;
    for (int count = 1; count <= count_; ++count) {
      for (const Word* word : body) effects_.apply(*word, stand);
      visit(stand);
      if (stand == mark) return;
      if ((count & (count - 1)) == 0) mark = stand;
    }
  }

  void add_stands() {
    const int size = static_cast<int>(stands_.size());
    std::vector<Stand> found;
    const auto arrive = [&](const Stand& stand) {
      within_limit(seen_.size() * (120 + 8 * stand.size()) < size_t{3} << 30,
                   "the rows need more than the checker's limit of 3 GB");
      if (seen_.insert(stand).second) found.push_back(stand);
    };
    for (const Stand& stand : stands_[size - 1]) after_each_block(stand, arrive);
    for (int length = 1; length < size; ++length) {
      words_.for_each_word(length, {}, [&](Chain body) {
        for (const Stand& stand : stands_[size - 1 - length]) after_each_count(body, stand, arrive);
      });
    }
    stands_.push_back(std::move(found));
  }

  int count_;  // the largest
  Effects effects_;
  RowWords words_;
  std::string_view failure_;
  std::unordered_set<Stand> seen_;
  std::vector<std::vector<Stand>> stands_;  // by the fewest blocks that lead there
};

}  // namespace checker

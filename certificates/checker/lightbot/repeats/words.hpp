// Lemma every_row_has_a_word: a row is an *item*, which is a block or a repeat of a row, and then maybe another row.
// Short words are kept. Longer ones are made again each time, as chains of words.
#pragma once

#include <deque>
#include <unordered_map>

#include "../tasks.hpp"
#include "effects.hpp"

namespace checker {

class RowWords {
 public:
  using Visit = std::function<void(Chain)>;

  RowWords(const Effects& effects, int largest_count) : effects_(effects), largest_count_(largest_count), kept_(1) {
    for (const Word& block : effects.blocks()) keep(block);
    kept_[0].items = kept_[0].words.size();
  }

  void keep_up_to(size_t size) {
    constexpr size_t kMostEntries = 20'000'000;  // of 4 bytes; the next size takes about ten times as many
    while (kept_.size() < size && entries_ < kMostEntries) {
      // Under a relaxation, a winner with a row that a shorter one can replace is not the shortest.
      if (effects_.exact()) by_effect_.clear();
      const std::deque<Word>& bodies = kept_.back().words;
      Size& longer = kept_.emplace_back();
      for (const Word& body : bodies) for_each_power(body, [&](Chain power) { keep(*power[0]); });
      longer.items = longer.words.size();
      Word both;
      for_each_split(static_cast<int>(kept_.size()), {}, [&](Chain pair) {
        effects_.compose(*pair[0], *pair[1], both);
        both.origins = {{pair[0], pair[1]}};
        keep(both);
      });
    }
  }

  void for_each_word(int size, Share share, const Visit& visit) const {
    if (size <= std::ssize(kept_)) return for_each_kept(kept_[size - 1].words.size(), size, share, visit);
    for_each_item(size, share, visit);
    for_each_split(size, share, visit);
  }

  // The rows of two items or more. The longer side is the outer loop, so that it is made once.
  void for_each_split(int size, Share share, const Visit& visit) const {
    std::vector<const Word*> both;
    const auto join = [&](Chain item, Chain rest) {
      both.assign(item.begin(), item.end());
      for (const Word* word : rest) both.push_back(word);
      visit(both);
    };
    for (int first = 1; first < size; ++first) {
      if (2 * first > size) {
        for_each_item(first, share,
                      [&](Chain item) { for_each_word(size - first, {}, [&](Chain rest) { join(item, rest); }); });
      } else {
        for_each_word(size - first, share,
                      [&](Chain rest) { for_each_item(first, {}, [&](Chain item) { join(item, rest); }); });
      }
    }
  }

 private:
  struct Size {
    std::deque<Word> words;  // the items first
    size_t items = 0;
  };

  void keep(const Word& word) {
    if (const auto known = by_effect_.find(word.effect); known != by_effect_.end()) {
      if (effects_.exact()) known->second->origins.push_back(word.origins[0]);
      return;
    }
    Word& fresh = kept_.back().words.emplace_back(word);
    by_effect_.emplace(fresh.effect, &fresh);
    entries_ += word.effect.size();
  }

  void for_each_kept(size_t count, int size, Share share, const Visit& visit) const {
    for (size_t i = share.task; i < count; i += share.tasks) visit(std::array{&kept_[size - 1].words[i]});
  }

  void for_each_item(int size, Share share, const Visit& visit) const {
    if (size <= std::ssize(kept_)) return for_each_kept(kept_[size - 1].items, size, share, visit);
    std::vector<Word> beginnings(size);
    for_each_word(size - 1, share, [&](Chain chain) {
      const Word* body = chain[0];
      for (size_t at = 1; at < chain.size(); body = &beginnings[at++]) {
        effects_.compose(*body, *chain[at], beginnings[at]);
        beginnings[at].origins = {{body, chain[at]}};
      }
      for_each_power(*body, visit);
    });
  }

  // Once a power recurs, so do all after it. Of counts with one effect, the largest goes through all that the others
  // do.
  void for_each_power(const Word& body, const Visit& visit) const {
    std::vector<Word> powers;  // from the second
    size_t cycle_start = SIZE_MAX;
    for (Word next; std::ssize(powers) + 2 <= largest_count_; powers.push_back(std::move(next))) {
      next = {};
      effects_.compose(powers.empty() ? body : powers.back(), body, next);
      const auto earlier = std::ranges::find(powers, next.effect, &Word::effect);
      if (earlier == powers.end()) continue;
      cycle_start = earlier - powers.begin();
      break;
    }
    for (size_t i = 0; i < powers.size(); ++i) {
      int count = static_cast<int>(i) + 2;
      if (i >= cycle_start)
        count = largest_count_ - (largest_count_ - count) % static_cast<int>(powers.size() - cycle_start);
      powers[i].origins = {{&body, nullptr, count}};
      visit(std::array<const Word*, 1>{&powers[i]});
    }
  }

  const Effects& effects_;
  int largest_count_;
  std::deque<Size> kept_;  // from size 1
  std::unordered_map<std::u32string_view, Word*> by_effect_;
  size_t entries_ = 0;
};

}  // namespace checker

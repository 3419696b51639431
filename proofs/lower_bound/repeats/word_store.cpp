#include "proofs/lower_bound/repeats/word_store.hpp"

#include <algorithm>

namespace lightproof {
namespace {

void visit_kept(const std::deque<Word>& words, size_t count, Share share, const WordLister::Visit& visit) {
  for (size_t i = share.part; i < count; i += share.parts) visit(std::array{&words[i]});
}

void visit_joined(Chain front, Chain back, const WordLister::Visit& visit) {
  boost::container::small_vector<const Word*, 16> both(front.begin(), front.end());
  for (const Word* word : back) both.push_back(word);
  visit({both.data(), both.size()});
}

}  // namespace

WordStore::WordStore(const Effects& effects, int largest_count, size_t most_bytes)
    : effects_(effects), largest_count_(largest_count), most_words_(most_bytes / effects.bytes_per_word()), sizes_(1) {
  for (Word block : effects.blocks()) keep(block, block.origins[0]);
  sizes_[0].items = sizes_[0].words.size();
}

void WordStore::keep(Word& candidate, const Word::Origin& origin) {
  const size_t hash = effects_.hash(candidate);
  const bool keeps_rows = effects_.exact() && candidate.presses;
  for (auto [known, end] = by_hash_.equal_range(hash); known != end; ++known) {
    const auto [word, size] = known->second;
    if (!effects_.same(*word, candidate) || (keeps_rows && (size < kept() || !word->presses))) continue;
    if (keeps_rows) word->origins.push_back(origin);
    return;
  }
  Word& word = sizes_.back().words.emplace_back(Word{candidate.reach, candidate.flips, {origin}, candidate.presses});
  by_hash_.emplace(hash, Entry{&word, kept()});
}

void WordStore::grow_to(int size, const Deadline& deadline) {
  constexpr size_t kMostGrowth = 16;
  WordLister lister(*this);
  Word both;
  while (kept() < size && by_hash_.size() * kMostGrowth < most_words_) {
    const std::deque<Word>& bodies = sizes_.back().words;
    sizes_.emplace_back();
    for (const Word& body : bodies) {
      deadline.check();
      if (by_hash_.size() > 2 * most_words_) throw LimitReached{Stop::memory_limit};
      lister.for_each_power(body, [&](Word& power) { keep(power, power.origins[0]); });
    }
    sizes_.back().items = sizes_.back().words.size();
    for (int first = 1; first < kept(); ++first) {
      const Size& fronts = sizes_[first - 1];
      for (const Word& rest : sizes_[kept() - first - 1].words) {
        deadline.check();
        for (size_t item = 0; item < fronts.items; ++item) {
          effects_.compose(fronts.words[item], rest, both);
          keep(both, {&fronts.words[item], &rest});
        }
      }
    }
  }
}

void WordLister::for_each_power(const Word& word, const std::function<void(Word&)>& visit) {
  const Effects& effects = store_.effects_;
  const int largest = store_.largest_count_;
  const bool keeps_rows = effects.exact() && word.presses;
  const size_t base = used_;
  boost::container::small_vector<const Word*, kLargestCount> powers = {&word};
  size_t cycle_start = SIZE_MAX;
  while (std::ssize(powers) < largest) {
    Word& next = borrow();
    effects.compose(*powers.back(), word, next);
    const auto earlier = std::find_if(powers.begin() + (keeps_rows ? 1 : 0), powers.end(),
                                      [&](const Word* power) { return effects.same(*power, next); });
    if (earlier != powers.end()) {
      cycle_start = earlier - powers.begin();
      break;
    }
    powers.push_back(&next);
  }
  for (size_t i = 1; i < powers.size(); ++i) {
    int count = static_cast<int>(i) + 1;
    if (i >= cycle_start) count = largest - (largest - count) % static_cast<int>(powers.size() - cycle_start);
    Word& power = scratch_[base + i - 1];
    power.origins.assign(1, {&word, nullptr, repeat_of(count)});
    visit(power);
  }
  used_ = base;
}

void WordLister::for_each_word(int size, Share share, const Visit& visit) {
  if (size > store_.kept()) for_each_item(size, share, visit);
  for_each_row(size, share, visit);
}

void WordLister::for_each_item(int size, Share share, const Visit& visit) {
  if (size <= store_.kept())
    return visit_kept(store_.sizes_[size - 1].words, store_.sizes_[size - 1].items, share, visit);
  for_each_word(size - 1, share, [&](Chain chain) {
    const size_t base = used_;
    const Word* body = chain[0];
    for (const Word* next : chain.subspan(1)) {
      Word& both = borrow();
      store_.effects_.compose(*body, *next, both);
      both.origins.assign(1, {body, next});
      body = &both;
    }
    for_each_power(*body, [&](const Word& power) { visit(std::array{&power}); });
    used_ = base;
  });
}

void WordLister::for_each_row(int size, Share share, const Visit& visit) {
  if (size <= store_.kept())
    return visit_kept(store_.sizes_[size - 1].words, store_.sizes_[size - 1].words.size(), share, visit);
  // The longer side is the outer loop, so that it is made once, and is what gets shared out.
  for (int first = 1; first < size; ++first) {
    if (2 * first > size) {
      for_each_item(first, share, [&](Chain item) {
        for_each_word(size - first, {}, [&](Chain rest) { visit_joined(item, rest, visit); });
      });
    } else {
      for_each_word(size - first, share, [&](Chain rest) {
        for_each_item(first, {}, [&](Chain item) { visit_joined(item, rest, visit); });
      });
    }
  }
}

}  // namespace lightproof

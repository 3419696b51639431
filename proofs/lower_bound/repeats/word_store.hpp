// Lists the words of each size. A word is a row of *items*, each a block or a repeat.
//
// Rows with the same effect are one word, and a repeat has only as many counts as its body has different powers. A row
// whose effect a shorter one has is dropped, unless the run could be won inside it and not inside the other.
#pragma once

#include <deque>
#include <functional>
#include <unordered_map>

#include "proofs/lower_bound/parts.hpp"
#include "proofs/lower_bound/repeats/effects.hpp"

namespace lightproof {

class WordStore {
 public:
  WordStore(const Effects& effects, int largest_count, size_t most_bytes);

  // Keeps the words up to this size, as far as memory goes. Throws LimitReached.
  void grow_to(int size, const Deadline& deadline);
  int kept() const { return static_cast<int>(sizes_.size()); }

 private:
  friend class WordLister;

  struct Size {
    std::deque<Word> words;  // the items first
    size_t items = 0;
  };
  struct Entry {
    Word* word;
    int size;
  };

  void keep(Word& candidate, const Word::Origin& origin);

  const Effects& effects_;
  int largest_count_;
  size_t most_words_;
  std::deque<Size> sizes_;  // from size 1
  std::unordered_multimap<size_t, Entry> by_hash_;
};

// One thread's way through the words, whether they are kept or not. What it passes on is valid during that call.
class WordLister {
 public:
  using Visit = std::function<void(Chain)>;

  explicit WordLister(const WordStore& store) : store_(store) {}

  void for_each_word(int size, Share share, const Visit& visit);
  void for_each_item(int size, Share share, const Visit& visit);
  void for_each_row(int size, Share share, const Visit& visit);  // of two items or more, and some others

  // The repeats of this word that differ. Of counts with one effect, the largest goes through all that the others do.
  void for_each_power(const Word& word, const std::function<void(Word&)>& visit);

 private:
  Word& borrow() { return used_ == scratch_.size() ? (++used_, scratch_.emplace_back()) : scratch_[used_++]; }

  const WordStore& store_;
  std::deque<Word> scratch_;
  size_t used_ = 0;
};

}  // namespace lightproof

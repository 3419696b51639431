#include "proofs/lower_bound/cases/skeleton_words.hpp"

#include <algorithm>
#include <numeric>

namespace lightproof {

Blocks unpack(LongWord word) {
  Blocks letters;
  for (; word != 0; word >>= kLetterBits) letters += letter_block(static_cast<int>(word % (1U << kLetterBits)));
  return letters;
}

SkeletonWords::SkeletonWords(const Rules& allowed, const std::vector<RewriteRule>& rules) {
  std::map<Blocks, int> states = {{{}, 0}};
  for (const RewriteRule& rule : rules) {
    for (size_t length = 1; length < rule.from.size(); ++length)
      states.emplace(rule.from.substr(0, length), states.size());
  }
  next_.resize(states.size());
  for (const auto& [beginning, state] : states) {
    for (int letter = 1; letter < kHelperLetter; ++letter) {
      Blocks word = beginning + letter_block(letter);
      const bool dead = !allowed.offers(letter_block(letter)) ||
                        std::ranges::any_of(rules, [&](const RewriteRule& rule) { return word.ends_with(rule.from); });
      while (!states.contains(word)) word.erase(0, 1);
      next_[state][letter] = dead ? kDead : states[word];
    }
  }
}

int SkeletonWords::state_after(BlocksView word) const {
  int state = 0;
  for (const Block block : word) state = state == kDead ? kDead : next_[state][letter_number(block)];
  return state;
}

double SkeletonWords::count_words(int length, bool calls) const {
  std::vector<double> words(next_.size());
  words[0] = 1;
  for (int at = 0; at < length; ++at) {
    std::vector<double> longer(words.size());
    for (size_t state = 0; state < words.size(); ++state) {
      for (int letter = 1; letter < kHelperLetter + (calls ? 1 : 0); ++letter) {
        if (next_[state][letter] != kDead) longer[next_[state][letter]] += words[state];
      }
    }
    words = std::move(longer);
  }
  return std::accumulate(words.begin(), words.end(), 0.0);
}

double SkeletonWords::count(const Case& one, int length) const {
  return count_words(std::min(length, one.helper), false) * count_words(length - one.helper, one.helper > 0);
}

std::vector<Blocks> SkeletonWords::prefixes(const Case& one, int length) const {
  std::vector<Blocks> words = {one.prefix};
  for (int at = static_cast<int>(one.prefix.size()); at < length; ++at) {
    const bool in_body = at >= one.helper;
    std::vector<Blocks> longer;
    for (const Blocks& word : words) {
      const int state = state_after(BlocksView(word).substr(in_body ? one.helper : 0));
      for (int letter = 1; letter < kHelperLetter + (in_body && one.helper > 0 ? 1 : 0); ++letter) {
        if (next_[state][letter] != kDead) longer.push_back(word + letter_block(letter));
      }
    }
    words = std::move(longer);
  }
  return words;
}

void SkeletonWords::collect(int state, PackedWord word, int at, int calls, int letters, Endings& endings) const {
  if (at + 1 == std::ssize(endings)) return endings[calls].push_back(word);
  for (int letter = 1; letter <= letters; ++letter) {
    if (next_[state][letter] == kDead) continue;
    const PackedWord longer = word | letter << (kLetterBits * at);
    collect(next_[state][letter], longer, at + 1, calls + (letter == kHelperLetter ? 1 : 0), letters, endings);
  }
}

const SkeletonWords::Endings& SkeletonWords::endings(BlocksView start, int length, bool calls) const {
  const int state = state_after(start);
  const int letters = calls ? kHelperLetter : kHelperLetter - 1;
  const std::scoped_lock lock(mutex_);
  const auto [entry, fresh] = endings_.try_emplace({state, length, letters}, length + 1);
  if (fresh) collect(state, 0, 0, 0, letters, entry->second);
  return entry->second;
}

}  // namespace lightproof

// The skeletons that a procedure can have: words over the offered actions, and in the body also the call of the helper,
// in which no rewrite rule applies.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

#include "model/cases.hpp"
#include "model/core.hpp"

namespace lightproof {

// Letters are numbered from 1, so that 0 can stand for none: first the actions, then the call of the helper.
inline constexpr int kHelperLetter = 5;
inline constexpr int kLetterBits = 3;
inline constexpr int kLongestPackedWord = 10;
constexpr int letter_number(Block block) { return block == kHelperCall ? kHelperLetter : number_of(block) + 1; }
constexpr Block letter_block(int letter) { return letter == kHelperLetter ? kHelperCall : kActions[letter - 1]; }

// A word with its first letter in the lowest bits.
using PackedWord = std::uint32_t;
using LongWord = std::uint64_t;  // for those that no lane holds
Blocks unpack(LongWord word);

class SkeletonWords {
 public:
  SkeletonWords(const Rules& allowed, const std::vector<RewriteRule>& rules);

  // About how many prefixes of this length a case has. Exact where the case has no prefix of its own.
  double count(const Case& one, int length) const;

  // The case's prefix extended to `length` in every way.
  std::vector<Blocks> prefixes(const Case& one, int length) const;

  // All endings of a body that begins with `start`, grouped by their number of calls.
  using Endings = std::vector<std::vector<PackedWord>>;
  const Endings& endings(BlocksView start, int length, bool calls) const;

  // Reads a word action by action, from state 0. Returns kDead once a rule applies.
  static constexpr int kDead = -1;
  int after(int state, Block action) const { return next_[state][letter_number(action)]; }

 private:
  int state_after(BlocksView word) const;
  double count_words(int length, bool calls) const;
  void collect(int state, PackedWord word, int at, int calls, int letters, Endings& endings) const;

  std::vector<std::array<int, kHelperLetter + 1>> next_;  // an automaton whose states are the rules' beginnings
  mutable std::mutex mutex_;
  mutable std::map<std::array<int, 3>, Endings> endings_;
};

}  // namespace lightproof

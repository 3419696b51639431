// The skeletons that a procedure can have: words over the offered actions, and in the body also the call '2', in which
// no rewrite rule applies.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "certificates/certificate.hpp"

namespace lightproof {

// A letter's number is its position here, so that 0 can stand for no letter. The first four are kActions.
inline constexpr std::string_view kLetters = " FLRJ2";
inline constexpr int kHelperLetter = 5;
inline constexpr int kLetterBits = 3;
inline constexpr int kLongestPackedWord = 10;
inline int letter_number(char block) { return static_cast<int>(kLetters.find(block)); }

// A word with its first letter in the lowest bits.
using PackedWord = std::uint32_t;
std::string unpack(PackedWord word);

class SkeletonWords {
 public:
  SkeletonWords(const Level& level, const std::vector<RewriteRule>& rules);

  // About how many prefixes of this length a case has. Exact where the case has no prefix of its own.
  double count(const Case& one, int length) const;

  // The case's prefix extended to `length` in every way.
  std::vector<std::string> prefixes(const Case& one, int length) const;

  // All endings of a body that begins with `start`, grouped by their number of calls.
  using Endings = std::vector<std::vector<PackedWord>>;
  const Endings& endings(std::string_view start, int length, bool calls) const;

 private:
  static constexpr int kDead = -1;
  int state_after(std::string_view word) const;
  double count_words(int length, bool calls) const;
  void collect(int state, PackedWord word, int at, int calls, int letters, Endings& endings) const;

  std::vector<std::array<int, kHelperLetter + 1>> next_;  // an automaton whose states are the rules' beginnings
  mutable std::mutex mutex_;
  mutable std::map<std::array<int, 3>, Endings> endings_;
};

}  // namespace lightproof

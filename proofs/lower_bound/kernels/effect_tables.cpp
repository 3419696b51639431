#include "proofs/lower_bound/kernels/effect_tables.hpp"

#include <algorithm>
#include <bit>

namespace lightproof {

EffectTables::EffectTables(const SearchSpace& space, const VectorKernels& kernels)
    : kernels_(kernels),
      poses_(space.graph.size()),
      shift_(std::bit_width(std::max(poses_, kLanePadding) - 1)),
      pool_(size_t{1} << (shift_ + 2 * kLetterBits)) {
  for (int pose = 0; pose < space.graph.size(); ++pose) {
    table(0)[pose] = table(kMoveTable)[pose] = space.watched.standing(pose);
    for (const Block action : kActions) {
      const int next = space.graph.next(pose, action);
      table(letter_number(action))[pose] = space.watched.standing(next);
      if (next / 4 != pose / 4) table(kMoveTable)[pose] = space.watched.standing(next);
    }
  }
}

bool EffectTables::WordEffect::set(BlocksView word, const EffectTables& tables, Reach* effect) {
  if (word == word_) return false;
  const size_t shared = std::ranges::mismatch(word, word_).in1 - word.begin();
  const size_t kept = word.empty() || word_.empty() ? 0 : std::min({shared, word.size() - 1, word_.size() - 1});
  word_ = word;
  while (prefixes_.size() + 1 < word.size()) prefixes_.emplace_back(tables.poses_ + kLanePadding);
  for (size_t at = kept; at < word.size(); ++at) {
    const Reach* const before = at == 0 ? tables.letter(0) : prefixes_[at - 1].data();
    Reach* const after = at + 1 == word.size() ? effect : prefixes_[at].data();
    tables.kernels_.compose(before, tables.letter(letter_number(word[at])), after, tables.poses_);
  }
  return true;
}

void EffectTables::update_pairs() {
  for (int first = 1; first <= kHelperLetter; ++first) {
    for (int second = 1; second <= kHelperLetter; ++second) {
      if (action_pairs_current_ && first != kHelperLetter && second != kHelperLetter) continue;
      kernels_.compose(letter(first), letter(second), table(first | second << kLetterBits), poses_);
    }
  }
  pairs_current_ = action_pairs_current_ = true;
}

BodyTables EffectTables::bodies(BlocksView start, int length, double uses) {
  const Reach* effect = start.empty() ? nullptr : letter(letter_number(start[0]));
  for (size_t at = 1; at < start.size(); ++at) {
    kernels_.compose(effect, letter(letter_number(start[at])), table(kStartTable), poses_);
    effect = letter(kStartTable);
  }
  // Nine tables change with the helper; each use of a pair saves one lookup.
  const int saved = length / 2;
  if (!pairs_current_ && uses * saved > 9.0 * static_cast<double>(poses_)) update_pairs();
  if (pairs_current_) return {pool_.data(), shift_, effect, 2 * kLetterBits, length - saved};
  return {pool_.data(), shift_, effect, kLetterBits, length};
}

}  // namespace lightproof

#include "proofs/lower_bound/kernels/effect_tables.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace lightproof {
namespace {

static_assert(kLongestPackedWord <= kMostChunks);

constexpr size_t kMostPosesForTriples = 1024;  // beyond this, their tables fall out of the processor's cache

// By the letters of a chunk, about how many tables change with the helper.
constexpr std::array kTablesWithHelper = {0, 0, 9, 55};

}  // namespace

// The stride is an odd number of cache lines, so that the same poses of all tables do not compete for a few of them.
EffectTables::EffectTables(const SearchSpace& space, const VectorKernels& kernels)
    : kernels_(kernels),
      poses_(space.graph.size()),
      stride_(((poses_ + 15) / 16 | 1) * 16),
      longest_chunks_(poses_ <= kMostPosesForTriples ? 3 : 2),
      pool_(stride_ << (longest_chunks_ * kLetterBits)) {
  for (int letters = 2; letters <= longest_chunks_; ++letters)
    chunks_[letters] = &space.words.endings({}, letters, true);
  for (int pose = 0; pose < space.graph.size(); ++pose) {
    table(0)[pose] = table(kMoveTable)[pose] = space.watched.standing(pose);
    for (const Block action : kActions) {
      const int next = space.graph.next(pose, action);
      table(letter_number(action))[pose] = space.watched.standing(next);
      if (next / 4 != pose / 4) table(kMoveTable)[pose] = space.watched.standing(next);
    }
  }
}

// A turn needs no lookup, as it never fails and stays on its tile.
void EffectTables::append(const Reach* before, int number, Reach* after) const {
  const Block block = letter_block(number);
  if (!is_turn(block)) return kernels_.compose(before, letter(number), after, poses_);
  const int quarters = block == Block::right ? 1 : 3;
  on_widest_path([=, poses = poses_] {
    for (size_t pose = 0; pose < poses; ++pose) after[pose] = turned(before[pose], quarters);
  });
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
    tables.append(before, letter_number(word[at]), after);
  }
  return true;
}

void EffectTables::add_longer_chunks() {
  const int length = ++current_chunks_;
  const int last = (length - 1) * kLetterBits;
  const bool actions_too = std::exchange(action_chunks_, std::max(action_chunks_, length)) < length;
  for (const auto& group : std::span(*chunks_[length]).subspan(actions_too ? 0 : 1)) {
    for (const PackedWord word : group) {
      const int number = static_cast<int>(word);
      append(letter(number % (1 << last)), number >> last, table(number));
    }
  }
}

BodyTables EffectTables::bodies(BlocksView start, int length, double uses) {
  const Reach* effect = start.empty() ? nullptr : letter(letter_number(start[0]));
  for (size_t at = 1; at < start.size(); ++at) {
    append(effect, letter_number(start[at]), table(kStartTable));
    effect = letter(kStartTable);
  }
  const auto chunks_of = [&](int letters) { return (length + letters - 1) / letters; };
  for (int letters = current_chunks_ + 1; letters <= longest_chunks_; ++letters) {
    const double saved = uses * (chunks_of(current_chunks_) - chunks_of(letters));
    if (saved <= kTablesWithHelper[letters] * static_cast<double>(poses_)) continue;
    while (current_chunks_ < letters) add_longer_chunks();
  }
  // Of chunks that are as few, the shorter stay in the cache.
  int letters = 1;
  while (chunks_of(letters) > chunks_of(current_chunks_)) ++letters;
  return {pool_.data(), static_cast<int>(stride_), effect, letters * kLetterBits, chunks_of(letters)};
}

}  // namespace lightproof

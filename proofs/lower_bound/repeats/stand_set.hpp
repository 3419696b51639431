// A set of stands in one block of memory. Most of a search asks it about stands that it already holds, and following
// the pointers of std::unordered_set took longer than all the rest.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "proofs/lower_bound/repeats/effects.hpp"

namespace lightproof {

class StandSet {
 public:
  explicit StandSet(const Stand& first) : width_(1 + first.dark.size()), words_(slots_ * width_, kEmpty) {
    insert(first);
  }

  size_t size() const { return size_; }

  // Whether it is new.
  bool insert(const Stand& stand) {
    if (!place(stand.reach, stand.dark.data())) return false;
    if (2 * ++size_ > slots_) grow();
    return true;
  }

 private:
  static constexpr std::uint64_t kEmpty = UINT64_MAX;

  bool place(std::uint64_t reach, const std::uint64_t* dark) {
    constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
    std::uint64_t hash = reach * kGoldenRatio;
    for (size_t part = 1; part < width_; ++part) hash = (hash ^ hash >> 32 ^ dark[part - 1]) * kGoldenRatio;
    for (size_t slot = hash >> 32;; ++slot) {
      std::uint64_t* const held = &words_[(slot & (slots_ - 1)) * width_];
      if (held[0] == reach && std::mismatch(held + 1, held + width_, dark).first == held + width_) return false;
      if (held[0] != kEmpty) continue;
      held[0] = reach;
      std::copy_n(dark, width_ - 1, held + 1);
      return true;
    }
  }

  void grow() {
    slots_ *= 2;
    const std::vector<std::uint64_t> old = std::exchange(words_, std::vector(slots_ * width_, kEmpty));
    for (size_t at = 0; at < old.size(); at += width_) {
      if (old[at] != kEmpty) place(old[at], old.data() + at + 1);
    }
  }

  size_t width_;  // of a slot: the reach, and then the dark lights
  size_t slots_ = 256;
  size_t size_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace lightproof

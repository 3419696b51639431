// Cut dead_end_stays_dead. What can follow a beginning of MAIN depends only on its reach, its calls and its length. So
// if nothing that stands on all watched lights followed it, nothing does with the same reach and calls and no fewer
// blocks. Budget tells no counts of calls apart beyond two and beyond the number of lights, so they are capped there.
#pragma once

#include "budget.hpp"
#include "reach.hpp"

namespace checker {

class DeadEnds {
 public:
  explicit DeadEnds(int lights) : cap_(std::max(2, lights)) {}

  void forget_all() { ++frames_; }

  bool dead_end_stays_dead(Reach reach, Tally main) const {
    if (entries_.empty()) return false;
    const std::uint64_t state = state_of(reach, main);
    const Entry& entry = entries_[state % entries_.size()];
    return entry.frame == frames_ && entry.state == state && entry.blocks <= main.blocks;
  }

  // A new entry may displace an old one, which costs only time.
  void add(Reach reach, Tally main, int room) {
    if (entries_.empty()) entries_.resize(room < 12 ? 1009 : 60013);  // primes far from a power of two
    const std::uint64_t state = state_of(reach, main);
    entries_[state % entries_.size()] = {frames_, state, main.blocks};
  }

 private:
  struct Entry {
    std::uint64_t frame = 0;  // it holds for this one only
    std::uint64_t state = 0;
    int blocks = 0;
  };

  std::uint64_t state_of(Reach reach, Tally main) const {
    const auto capped = [&](int calls) -> std::uint64_t { return std::min(calls, cap_); };
    return reach | capped(main.body_calls) << 32 | capped(main.helper_calls) << 48;
  }

  int cap_;
  std::uint64_t frames_ = 1;
  std::vector<Entry> entries_;
};

}  // namespace checker

// Lemma too_few_letters_are_left. A letter is an action or a call of the helper, and a block of a finite MAIN carries
// out no more letters than the body has. So whatever the body is, MAIN cannot go on from a state from which no row of
// that many letters stands on the lights that are left. Only the first five watched lights are counted.
#pragma once

#include "reach.hpp"

namespace checker {

class Finishing {
 public:
  // Rules nothing out.
  Finishing() = default;

  Finishing(const Tables& tables, const Table& helper, int most_letters) : poses_(helper.size()) {
    Reach watched = 0;
    for (Reach pose = 0; pose < poses_; ++pose) watched |= tables.stay(pose) >> 16;
    const size_t sets = watched % kSets + 1;
    std::vector<char> hopeless(sets * poses_, 1);
    std::fill_n(hopeless.begin(), poses_, 0);
    rows_.push_back(hopeless);
    const std::array letters = {&tables.action('F'), &tables.action('J'), &tables.action('L'), &tables.action('R'),
                                &helper};
    while (std::ssize(rows_) <= std::min(most_letters, kHorizon) && std::ranges::count(hopeless, 1) > 0) {
      for (Reach dark = 1; dark < sets; ++dark) {
        for (Reach pose = 0; pose < poses_; ++pose) {
          const auto stays_hopeless = [&](const Table* letter) {
            return rows_.back()[place(then(dark << 16 | pose, *letter))];
          };
          char& entry = hopeless[place(dark << 16 | pose)];
          if (entry != 0 && !std::ranges::all_of(letters, stays_hopeless)) entry = 0;
        }
      }
      rows_.push_back(hopeless);
    }
  }

  bool too_few_letters_are_left(Reach reach, size_t letters) const {
    return letters < rows_.size() && rows_[letters][place(reach)] != 0;
  }

 private:
  static constexpr Reach kSets = 32;
  static constexpr int kHorizon = 48;

  size_t place(Reach reach) const { return (reach >> 16) % kSets * poses_ + pose_of(reach); }

  size_t poses_ = 0;
  std::vector<std::vector<char>> rows_;  // by letters and state, whether it is hopeless
};

}  // namespace checker

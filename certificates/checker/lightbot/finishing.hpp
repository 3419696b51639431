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

  Finishing(const Tables& tables, const Table& helper, int most_letters) : rows_(1, Row(helper.size(), ~Sets{1})) {
    const std::array letters = {&tables.action('F'), &tables.action('J'), &tables.action('L'), &tables.action('R'),
                                &helper};
    while (std::ssize(rows_) <= std::min(most_letters, kHorizon) && std::ranges::max(rows_.back()) != 0) {
      Row row = rows_.back();
      for (const Table* letter : letters) {
        for (size_t pose = 0; pose < row.size(); ++pose) row[pose] &= hopeless_after((*letter)[pose], rows_.back());
      }
      rows_.push_back(std::move(row));
    }
  }

  bool too_few_letters_are_left(Reach reach, size_t letters) const {
    return letters < rows_.size() && (rows_[letters][pose_of(reach)] >> (reach >> 16) % 32 & 1) != 0;
  }

 private:
  using Sets = std::uint32_t;     // a bit for each set of the five lights that can be left
  using Row = std::vector<Sets>;  // by pose, those that are hopeless
  static constexpr int kHorizon = 48;

  // Where a letter stands on a light, a set with that light fares as the same set without it.
  static Sets hopeless_after(Reach letter, const Row& later) {
    constexpr std::array<Sets, 5> kWithout = {0x55555555, 0x33333333, 0x0F0F0F0F, 0x00FF00FF, 0x0000FFFF};
    Sets sets = later[pose_of(letter)];
    for (size_t light = 0; light < kWithout.size(); ++light) {
      const Sets without = sets & kWithout[light];
      if ((letter >> (16 + light) & 1) == 0) sets = without | without << (1 << light);
    }
    return sets;
  }

  std::vector<Row> rows_;  // by letters
};

}  // namespace checker

// Lemma no_counts_win: with elevators, each shape of program is played with a set of counts for each repeat, taking the
// least of each. If a repeat's rounds have by then gone through a cycle, the counts that differ by whole cycles end
// alike and pass through nothing new, so they stay in the set. The others are split off and played later.
#pragma once

#include <bitset>

#include "../written_cores.hpp"

namespace checker {

class Counts {
 public:
  Counts(const Level& level, const Skeletons& skeletons, int size, Share share)
      : level_(level), skeletons_(skeletons), size_(size), share_(share), world_(level) {}

  void no_counts_win() { write(0, 0); }

 private:
  struct Item {
    char block;  // or '(' for a repeat
    size_t end;  // the item after it and its body
  };
  using Set = std::bitset<100>;

  // Adds a block, or closes one of the open repeats.
  void write(size_t recent, int presses) {
    if (std::ssize(shape_) == size_ && open_.empty() && presses > 0) play_all();
    for (const char block : std::ssize(shape_) < size_ ? level_.commands + '(' : "") {
      size_t longer = block == '(' ? 0 : recent;
      if (block != 'X' && block != '(' && !skeletons_.append(longer, block)) continue;
      if (shape_.size() == 3 && !share_.takes_next()) continue;
      if (block == '(') open_.push_back(shape_.size());
      shape_.push_back({block, shape_.size() + 1});
      write(longer, presses + (block == 'X' ? 1 : 0));
      shape_.pop_back();
      if (block == '(') open_.pop_back();
    }
    if (open_.empty() || open_.back() + 1 == shape_.size()) return;
    const size_t repeat = open_.back();
    shape_[repeat].end = shape_.size();
    open_.pop_back();
    write(0, presses);
    open_.push_back(repeat);
  }

  void play_all() {
    waiting_.assign(1, std::vector<Set>(shape_.size(), ~Set() >> (101 - level_.largest_count) << 2));
    size_t last = 0;
    while (shape_[last].end < shape_.size()) last = shape_[last].end;
    // As in no_row_wins, the last repeat needs only the largest count.
    for (; shape_[last].block == '(' && shape_[last].end == shape_.size(); ++last)
      waiting_[0][last] = Set().set(level_.largest_count);
    while (!waiting_.empty()) {
      sets_ = std::move(waiting_.back());
      waiting_.pop_back();
      world_ = World(level_);
      actions_ = 0;
      play(0, shape_.size());
    }
  }

  void play(size_t at, size_t end) {
    for (; at < end; at = shape_[at].end) {
      within_limit(++actions_ < kLongestRun, "a run is too long to judge");
      if (shape_[at].block == '(') {
        repeat(at);
      } else {
        require(!world_.act(level_, shape_[at].block), "a program with repeats wins with fewer blocks than claimed");
      }
    }
  }

  void repeat(size_t at) {
    size_t count = 2;
    while (!sets_[at][count]) ++count;
    size_t cycle = sets_[at].size();
    for (std::vector<World> before; before.size() < count;) {
      before.push_back(world_);
      play(at + 1, shape_[at].end);
      const size_t again = std::ranges::find(before, world_) - before.begin();
      if (again == before.size()) continue;
      cycle = before.size() - again;
      world_ = before[again + (count - again) % cycle];
      break;
    }
    Set others = sets_[at];
    for (; count < others.size(); count += cycle) others.reset(count);
    sets_[at] &= ~others;
    if (others.any()) waiting_.emplace_back(sets_)[at] = others;
  }

  const Level& level_;
  const Skeletons& skeletons_;
  int size_;
  Share share_;
  std::vector<Item> shape_;
  std::vector<size_t> open_;
  std::vector<Set> sets_;  // by item
  std::vector<std::vector<Set>> waiting_;
  World world_;
  long actions_ = 0;
};

}  // namespace checker

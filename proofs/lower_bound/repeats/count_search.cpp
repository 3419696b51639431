#include "proofs/lower_bound/repeats/count_search.hpp"

#include <bitset>
#include <cmath>

#include "proofs/lower_bound/plain/every_program.hpp"

namespace lightproof {
namespace {

// Plays one shape with all its counts.
class CountPlayer {
 public:
  CountPlayer(const Search& search, const Walker& walker, PartResult& result)
      : search_(search), walker_(walker), largest_(search.space.level.rules.largest_count), result_(result) {}

  void play_all(BlocksView shape) {
    shape_ = shape;
    rounds_.resize(shape.size());
    waiting_.assign(1, first_sets());
    while (!waiting_.empty() && (result_.winners.empty() || search_.winners.wants_all())) {
      sets_ = std::move(waiting_.back());
      waiting_.pop_back();
      if (++result_.runs % 256 == 0) search_.options.deadline.check();
      now_ = walker_.start();
      actions_ = 0;
      play(0, shape.size());
      if (actions_ > kLongestWalk) {
        result_.long_run = true;
        search_.options.deadline.check();
      } else if (now_.lit.all_on()) {
        Blocks blocks(shape);
        report(blocks, 0);
      }
    }
  }

 private:
  struct Counts {
    int least = 0;
    std::bitset<kLargestCount + 1> all;
  };

  // A last outermost repeat is played with the largest count alone, and the round in which it wins tells the others.
  // For one winner, a repeat that is all of its body needs no other count either.
  std::vector<Counts> first_sets() {
    std::vector<Counts> sets(shape_.size(), counts_from(2));
    for (last_ = 0; after_item(last_) < shape_.size();) last_ = after_item(last_);
    for (size_t at = last_, end = shape_.size(); is_repeat(shape_[at]) && after_item(at) == end; ++at, --end) {
      if (at == last_ || !search_.winners.wants_all()) sets[at] = counts_from(largest_);
    }
    return sets;
  }

  Counts counts_from(int least) const {
    return {least, ~std::bitset<kLargestCount + 1>() >> (kLargestCount - largest_ + least) << least};
  }

  size_t after_item(size_t at) const {
    return at + (is_repeat(shape_[at]) ? repeated_blocks(shape_.substr(at)).size() + 2 : 1);
  }
  bool over() const { return now_.lit.all_on() || actions_ > kLongestWalk; }

  void play(size_t at, size_t end) {
    for (size_t next = 0; at < end && !over(); at = next) {
      next = after_item(at);
      ++actions_;
      is_repeat(shape_[at]) ? repeat(at, next - 1) : walker_.act(now_, shape_[at]);
    }
  }

  void repeat(size_t at, size_t end) {
    const int count = sets_[at].least;
    std::vector<Situation>& before = rounds_[at];
    for (int round = 0; round < count; ++round) {
      if (std::ssize(before) == round) before.emplace_back();
      before[round] = now_;
      play(at + 1, end);
      if (over() && at == last_) sets_[at] = counts_from(std::max(2, round + 1));
      if (over()) return;
      const auto again = std::find(before.begin(), before.begin() + round + 1, now_) - before.begin();
      if (again > round) continue;
      const int cycle = round + 1 - static_cast<int>(again);
      now_ = before[again + (count - again) % cycle];
      return narrow(at, cycle);
    }
    narrow(at, kLargestCount);
  }

  void narrow(size_t at, int step) {
    Counts& counts = sets_[at];
    Counts others = counts;
    for (int count = counts.least; count <= largest_; count += step) others.all.reset(count);
    if (others.all.none()) return;
    while (!others.all[others.least]) ++others.least;
    counts.all &= ~others.all;
    waiting_.emplace_back(sets_)[at] = others;
  }

  void report(Blocks& blocks, size_t at) {
    while (at < blocks.size() && !is_repeat(blocks[at])) ++at;
    if (at == blocks.size()) {
      const Program& winner = result_.winners.emplace_back(Program{{blocks}});
      return require_listable(static_cast<double>(result_.winners.size()), winner.blocks());
    }
    const int last = search_.winners.wants_all() ? largest_ : sets_[at].least;
    for (int count = sets_[at].least; count <= last; ++count) {
      blocks[at] = repeat_of(count);
      if (sets_[at].all[count]) report(blocks, at + 1);
    }
  }

  const Search& search_;
  const Walker& walker_;
  int largest_;
  PartResult& result_;
  BlocksView shape_;
  size_t last_ = 0;           // where its last outermost item begins
  std::vector<Counts> sets_;  // by position in the shape
  std::vector<std::vector<Counts>> waiting_;
  std::vector<std::vector<Situation>> rounds_;  // by position, before each round so far
  Situation now_;
  std::int64_t actions_ = 0;
};

}  // namespace

bool CountSearch::worth_playing(BlocksView shape) const {
  if (!shape.contains(Block::press)) return false;
  // The run is won at an X, and goes no further.
  const bool ends_well = shape.back() == Block::press || shape.back() == Block::end_of_repeat;
  if (!ends_well || !shortest_only_) return ends_well;
  int word = 0;
  for (const Block block : shape) {
    if (block != Block::press) word = block < Block::press ? search_.space.words.after(word, block) : 0;
    if (word == SkeletonWords::kDead) return false;
  }
  return true;
}

Coverage CountSearch::search(int size) {
  Rules shapes = search_.space.level.rules;
  const double work = std::pow(shapes.largest_count > 9 ? 14 : 9, size);
  shapes.largest_count = 2;
  const auto [found, coverage] = run_parts(search_, size, {"counts", work}, [&](Share share) {
    PartResult part;
    CountPlayer player(search_, walker_, part);
    for_every_program(shapes, size, share, [&](const Program& shape) {
      if (worth_playing(shape.routines[0])) player.play_all(shape.routines[0]);
      return part.winners.empty() || search_.winners.wants_all();
    });
    return part;
  });
  for (const Program& program : found.winners) search_.winners.add(program);
  return coverage;
}

}  // namespace lightproof

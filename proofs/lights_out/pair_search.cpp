#include "proofs/lights_out/pair_search.hpp"

#include <algorithm>
#include <array>

#include "base/workers.hpp"

namespace lightproof::lights_out {
namespace {

constexpr double kCostOfAPair = 4;
constexpr size_t kMostCachedBytes = 1 << 27;

std::uint64_t bits_at(const Bits& pattern, const std::vector<size_t>& cells) {
  std::uint64_t bits = 0;
  for (size_t i = 0; i < cells.size(); ++i) bits |= std::uint64_t{pattern[cells[i]]} << i;
  return bits;
}

}  // namespace

CellClass class_of(Bits cells, std::vector<Bits> kernel) {
  std::vector<size_t> pivots = eliminate_on(kernel, cells);
  const auto split = kernel.begin() + std::ssize(pivots);
  return {std::move(cells), std::move(pivots), {kernel.begin(), split}, {split, kernel.end()}};
}

PairSearch::ChoiceSet::ChoiceSet(const Tail& tail, int least) {
  for (size_t i = 0; i < tail.best.size() && tail.best[i].score >= least; ++i) choices_.push_back(tail.best[i].choice);
  std::ranges::sort(choices_);
  low_bits_ = Bits(64 * std::bit_ceil(choices_.size()));
  for (const std::uint64_t choice : choices_)
    low_bits_.flip(choice & (low_bits_.size() - 1), !low_bits_[choice & (low_bits_.size() - 1)]);
}

bool PairSearch::ChoiceSet::contains(std::uint64_t choice) const {
  return low_bits_[choice & (low_bits_.size() - 1)] && std::ranges::binary_search(choices_, choice);
}

PairSearch::PairSearch(const std::vector<CellClass>& classes, const Bits& solution, int listed_from, size_t most)
    : classes_(classes), solution_(solution), listed_from_(listed_from), most_(most) {
  for (const CellClass& one : classes) listed_.emplace_back(one.tail, listed_from);
}

std::pair<size_t, size_t> PairSearch::partners(const Scored& top, const CellClass& second, std::int64_t score) const {
  const auto above = [&](auto passes) {
    return std::min<size_t>(
        most_, std::ranges::partition_point(second.tail.best, passes, &Scored::score) - second.tail.best.begin());
  };
  const size_t from = above([&](int b) { return b > top.score; });
  return {from, std::max(from, above([&](int b) { return top.score + 3L * b > score; }))};
}

double PairSearch::cost(const Bits& best) const {
  const std::int64_t score = score_of(best);
  double pairs = 0;
  for (const CellClass& first : classes_) {
    for (const CellClass& second : classes_) {
      for (size_t i = 0; &first != &second && i < first.tail.best.size() && 4L * first.tail.best[i].score > score;
           ++i) {
        const auto [from, to] = partners(first.tail.best[i], second, score);
        pairs += static_cast<double>(to - from);
      }
    }
  }
  return kCostOfAPair * pairs;
}

Bits PairSearch::lightest(size_t first, size_t second, Bits best, const Deadline& deadline) const {
  const std::vector<Scored>& tops = classes_[first].tail.best;
  const std::vector<Scored>& seconds = classes_[second].tail.best;
  const CellClass joint = class_of(classes_[second].cells, classes_[first].hidden);
  // The change, unseen by the first class, that has the pattern's values on the cells that decide the second.
  const auto matching = [&](const Bits& pattern) {
    return with_choice(Bits(pattern.size()), joint.seen, bits_at(pattern, joint.pivots));
  };
  const auto change_for = [&](size_t j) {
    return matching(with_choice(solution_, classes_[second].seen, seconds[j].choice));
  };

  // A pattern's choices on the other two classes. These are linear, so a pair's are two exclusive ors away.
  using Keys = std::array<std::uint64_t, 2>;
  std::vector<size_t> others = {0, 1, 2, 3};
  std::erase_if(others, [&](size_t i) { return i == first || i == second; });
  const auto keys_of = [&](const Bits& p) {
    return Keys{bits_at(p, classes_[others[0]].pivots), bits_at(p, classes_[others[1]].pivots)};
  };
  std::int64_t score = score_of(best);
  std::vector<Keys> keys(partners(tops[0], classes_[second], score).second, keys_of(matching(solution_) ^= solution_));
  for (size_t bit = 0; bit < classes_[second].seen.size(); ++bit) {
    const Keys step = keys_of(matching(classes_[second].seen[bit]));
    for (size_t j = 0; j < keys.size(); ++j) {
      if ((seconds[j].choice >> bit & 1) != 0) keys[j] = {keys[j][0] ^ step[0], keys[j][1] ^ step[1]};
    }
  }

  std::vector<Bits> cached(std::min(keys.size(), kMostCachedBytes * 8 / best.size()));
  for (size_t i = 0; i < std::min(most_, tops.size()) && 4L * tops[i].score > score; ++i) {
    deadline.check();
    const auto [from, to] = partners(tops[i], classes_[second], score);
    Bits base = with_choice(solution_, classes_[first].seen, tops[i].choice);
    base ^= matching(base);
    for (std::uint64_t open = 0; open >> joint.hidden.size() == 0; ++open) {
      if (open > 0) base ^= joint.hidden[std::countr_zero(open)];
      const Keys own = keys_of(base);
      for (size_t j = from; j < to; ++j) {
        if (score - tops[i].score - seconds[j].score >= 2 * (listed_from_ - 1L) &&
            !listed_[others[0]].contains(own[0] ^ keys[j][0]) && !listed_[others[1]].contains(own[1] ^ keys[j][1])) {
          continue;
        }
        if (j < cached.size() && cached[j].size() == 0) cached[j] = change_for(j);
        const std::int64_t clicks = j < cached.size() ? base.distance(cached[j]) : base.distance(change_for(j));
        if (static_cast<std::int64_t>(best.size()) - 2 * clicks > score)
          score = score_of(best = (change_for(j) ^= base));
      }
    }
  }
  return best;
}

void PairSearch::improve(Bits& best, const Effort& effort) const {
  // Each pair of classes starts from the same bar, so the result does not depend on the threads.
  std::vector<Bits> found(16, best);
  for_each_task(found.size(), effort.threads, [&](size_t pair) {
    if (effort.progress) effort.progress(static_cast<double>(pair) / 16);
    if (pair / 4 != pair % 4) found[pair] = lightest(pair / 4, pair % 4, best, effort.deadline);
  });
  best = std::ranges::min(found, {}, &Bits::count);
}

}  // namespace lightproof::lights_out

#include "proofs/lights_out/pair_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/vector_paths.hpp"
#include "base/workers.hpp"

namespace lightproof::lights_out {
namespace {

constexpr double kCostOfAPair = 2;
constexpr size_t kTopsInARound = 512;
constexpr size_t kLeastPairsForThreads = 1 << 16;

// The least score that so many classes, each with that score, need to come above `total`.
int share_above(std::int64_t total, int classes) {
  return static_cast<int>(std::floor(static_cast<double>(total) / classes)) + 1;
}

size_t count_from(const Tail& tail, int least) {
  return std::ranges::partition_point(
             tail.best, [&](int score) { return score >= least; }, &Scored::score) -
         tail.best.begin();
}

// The entries of the second tail that can follow a best class with this score.
std::pair<size_t, size_t> partners(int top, const Tail& second, std::int64_t bar) {
  const size_t from = count_from(second, top + 1);
  return {from, std::max(from, count_from(second, share_above(bar - top, 3)))};
}

}  // namespace

// The pairs of one best class with one second best.
class PairSearch::Pairing {
 public:
  Pairing(const PairSearch& search, size_t first, size_t second, size_t entries)
      : search_(search),
        classes_(search.classes_),
        first_(classes_[first]),
        second_(classes_[second]),
        seconds_(classes_.tail(second)),
        joint_(class_of(second_.cells, first_.hidden)) {
    for (size_t number = 0, found = 0; number < kClasses; ++number) {
      if (number != first && number != second) others_[found++] = number;
    }
    for (size_t other = 0; other < 2; ++other) {
      const std::vector<size_t>& pivots = classes_[others_[other]].pivots;
      ChoiceMap key = {bits_at(matching(classes_.solution()) ^= classes_.solution(), pivots)};
      for (const Bits& vector : second_.seen) key.columns.push_back(bits_at(matching(vector), pivots));
      for (size_t j = 0; j < entries; ++j) keys_[other].push_back(key(seconds_.best[j].choice));
    }
  }

  // The lightest solution with this entry as its best class that it meets above `to_beat`. It meets all above the bar.
  std::optional<Bits> lightest(const Scored& top, std::int64_t bar, std::int64_t to_beat) const {
    std::optional<Bits> best;
    Bits base = with_choice(classes_.solution(), first_.seen, top.choice);
    base ^= matching(base);
    for (std::uint64_t open = 0; open >> joint_.hidden.size() == 0; ++open) {
      if (open > 0) base ^= joint_.hidden[std::countr_zero(open)];
      for (const size_t j : promising(base, top.score, std::max(bar, to_beat), to_beat)) {
        Bits pattern = matching(with_choice(classes_.solution(), second_.seen, seconds_.best[j].choice)) ^= base;
        if (score_of(pattern) <= to_beat) continue;
        to_beat = score_of(pattern);
        best = std::move(pattern);
      }
    }
    return best;
  }

 private:
  // The change, unseen by the first class, that has the pattern's values on the cells that decide the second.
  Bits matching(const Bits& pattern) const {
    return with_choice(Bits(pattern.size()), joint_.seen, bits_at(pattern, joint_.pivots));
  }

  // The partners with which the four classes' scores add up to more than `to_beat`, among those that the bar leaves.
  std::vector<size_t> promising(const Bits& base, int top, std::int64_t bar, std::int64_t to_beat) const {
    const std::array own = {bits_at(base, classes_[others_[0]].pivots), bits_at(base, classes_[others_[1]].pivots)};
    const auto score = [&](size_t other, size_t j) {
      return search_.scorers_[others_[other]].score(own[other] ^ keys_[other][j]);
    };
    std::vector<size_t> found;
    std::vector<size_t> passed;
    for (auto [from, to] = partners(top, seconds_, bar); from < to;) {
      const int second = seconds_.best[from].score;
      const size_t end = count_from(seconds_, second);
      const int third = share_above(bar - top - second, 2);
      for (size_t other = 0; other < 2; ++other) {
        sift(search_.filters_[others_[other]].from(third), own[other], keys_[other], from, end, passed);
        for (const size_t j : passed) {
          const int found_third = score(other, j);
          if (found_third < std::min(third, classes_.tail(others_[other]).complete_from)) continue;
          if (top + second + found_third + score(1 - other, j) > to_beat) found.push_back(j);
        }
      }
      from = end;
    }
    return found;
  }

  static void sift(const ChoiceFilter* filter, Choice own, const std::vector<Choice>& keys, size_t from, size_t end,
                   std::vector<size_t>& passed) {
    passed.clear();
    on_widest_path([=, &keys, &passed] {
      for (size_t j = from; j < end; ++j) {
        if (!filter || filter->may_hold(own ^ keys[j])) [[unlikely]]
          passed.push_back(auto(j));  // a copy, so that j can stay in a register
      }
    });
  }

  const PairSearch& search_;
  const ParityClasses& classes_;
  const CellClass& first_;
  const CellClass& second_;
  const Tail& seconds_;
  CellClass joint_;
  std::array<size_t, 2> others_{};
  // By other class and partner: its part of the choice there, which is linear.
  std::array<std::vector<Choice>, 2> keys_;
};

int needed_score(int highest, std::int64_t bar) { return share_above(bar - highest, 3); }

PairSearch::PairSearch(const ParityClasses& classes) : classes_(classes) {
  for (size_t number = 0; number < kClasses; ++number) {
    scorers_.emplace_back(classes[number], classes.solution());
    filters_.emplace_back(classes.tail(number));
  }
}

double PairSearch::cost(std::int64_t bar) const {
  double pairs = 0;
  for (size_t first = 0; first < kClasses; ++first) {
    for (const Scored& top : classes_.firsts_of_their_kind(first, share_above(bar, 4))) {
      for (size_t second = 0; second < kClasses; ++second) {
        const auto [from, to] = partners(top.score, classes_.tail(second), bar);
        if (second != first) pairs += static_cast<double>(to - from);
      }
    }
  }
  return kCostOfAPair * pairs;
}

void PairSearch::finish_pass(Run& run) const {
  Progress& progress = run.progress;
  const std::int64_t bar = progress.bar.value();
  std::uint64_t round = 0;
  for (size_t first = 0; first < kClasses; ++first) {
    const std::vector<Scored> tops = classes_.firsts_of_their_kind(first, share_above(bar, 4));
    for (size_t second = 0; second < kClasses && !tops.empty(); ++second) {
      if (second == first) continue;
      const size_t entries = partners(tops[0].score, classes_.tail(second), bar).second;
      const Pairing pairing(*this, first, second, entries);
      for (size_t begin = 0; begin < tops.size(); begin += kTopsInARound) {
        if (round++ < progress.rounds_done) continue;
        // All of a round have the same solution to beat, so the result does not depend on the threads.
        const std::int64_t to_beat = score_of(progress.best);
        std::vector<std::optional<Bits>> found(std::min(kTopsInARound, tops.size() - begin));
        for_each_task(found.size(), found.size() * entries < kLeastPairsForThreads ? 1 : run.threads(), [&](size_t i) {
          run.deadline().check();
          found[i] = pairing.lightest(tops[begin + i], bar, to_beat);
        });
        for (std::optional<Bits>& pattern : found) {
          if (pattern && pattern->count() < progress.best.count()) progress.best = std::move(*pattern);
        }
        progress.rounds_done = round;
        run.round_done(static_cast<double>(kClasses * first + second) / (kClasses * kClasses));
      }
    }
  }
}

}  // namespace lightproof::lights_out

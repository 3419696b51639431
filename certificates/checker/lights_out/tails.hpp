// Lemma 6 of docs/lights-out.md: each class's tail holds all its choices that score at least so much.
#pragma once

#include "../threads.hpp"
#include "high_scores.hpp"
#include "symmetries.hpp"

namespace checker::lights_out {

constexpr size_t kLongestTail = 1 << 25;

// How many entries have a score that, taken so many times, is above `total`.
inline size_t count_above(const std::vector<Entry>& tail, long times, long total) {
  return std::ranges::partition_point(tail, [&](const Entry& entry) { return times * entry.score > total; }) -
         tail.begin();
}

class Tails {
 public:
  Tails(const Board& board, const Bits& solution, const std::vector<Bits>& kernel, size_t count)
      : solution_(solution), symmetries_(symmetries_of(board)) {
    if (count == 1) symmetries_.resize(1);
    std::vector<std::vector<size_t>> cells(count);
    for (size_t cell = 0; cell < board.cells(); ++cell)
      cells[(cell / board.width % 2 * 2 + cell % board.width % 2) % count].push_back(cell);
    for (size_t number = 0; number < count; ++number) {
      // A few cells and their images come first, so that a block decides them.
      std::vector<size_t> order;
      for (size_t sample = 1; sample <= 3 && sample < cells[number].size(); ++sample) {
        std::vector<size_t>& images = samples_[number].emplace_back();
        for (const Symmetry& one : keeping(number)) images.push_back(one.source(cells[number][sample]));
        order.insert(order.end(), images.begin(), images.end());
      }
      order.insert(order.end(), cells[number].begin(), cells[number].end());
      classes.emplace_back(std::move(order), kernel).cells = std::move(cells[number]);
      within_limit(classes.back().pivots.size() <= kLargestRank, "a class is checked only up to rank 48");
    }
  }

  // A class that is not first of its kind is an image of one that is.
  void every_high_score_is_listed(int least, int threads) {
    for (size_t number = 0; number < classes.size(); ++number) {
      if (!is_first_of_its_kind(number)) continue;
      const bool narrow = classes[number].cells.size() <= 32767;
      const std::vector<Entry> found = narrow ? scan<short>(number, least, threads) : scan<int>(number, least, threads);
      for (size_t image = 0; image < classes.size(); ++image) add_images(found, number, image);
    }
  }

  bool is_first_of_its_kind(size_t number) const {
    return std::ranges::none_of(symmetries_, [&](const Symmetry& one) { return one.source_class(number) < number; });
  }

  // The entries with at least this score that no symmetry takes to a lower choice.
  std::vector<Entry> firsts_of_their_kind(size_t number, long least) const {
    const Class& part = classes[number];
    std::vector<Entry> firsts(part.tail.begin(),
                              part.tail.begin() + static_cast<long>(count_above(part.tail, 1, least - 1)));
    const Word own = clicks_on(part.pivots, solution_);
    for (const Symmetry& one : keeping(number)) {
      const Affine image = image_on(part, part, one, solution_);
      std::erase_if(firsts, [&](const Entry& entry) { return (image(entry.choice) ^ own) < entry.choice; });
    }
    return firsts;
  }

  std::vector<Class> classes;

 private:
  std::vector<Symmetry> keeping(size_t number) const {
    std::vector<Symmetry> kept = symmetries_;
    std::erase_if(kept, [&](const Symmetry& one) { return one.source_class(number) != number; });
    return kept;
  }

  // By symmetry, what the image of a choice clicks on those samples that are the same throughout a block.
  std::vector<Affine> readings(size_t number) const {
    const Class& part = classes[number];
    std::vector<size_t> decided;
    for (const std::vector<size_t>& images : samples_[number]) {
      if (std::ranges::all_of(images, [&](size_t cell) { return part.signature(cell) % kBlock == 0; })) {
        decided.insert(decided.end(), images.begin(), images.end());
      }
    }
    std::vector<Affine> readings;
    for (const Symmetry& one : keeping(number)) {
      readings.emplace_back(part, solution_,
                            [&](const Bits& pattern) { return clicks_on(one.sources(decided), pattern); });
    }
    return readings;
  }

  // Every choice has an image whose reading is least among its own images', so only such blocks are scored.
  template <class Score>
  std::vector<Entry> scan(size_t number, int least, int threads) const {
    const Class& part = classes[number];
    std::vector<Word> signatures;
    signatures.reserve(part.cells.size());
    for (const size_t cell : part.cells) signatures.push_back(part.signature(cell) | Word{get(solution_, cell)} << 63);
    std::ranges::sort(signatures, {}, Transform<Score>::row_of);
    const std::vector<Affine> images = readings(number);
    const Word choices = Word{1} << part.pivots.size();
    const Word each = std::max<Word>(kBlock, std::min<Word>(choices / 64, 1024 * kBlock));
    std::mutex mutex;
    std::vector<Entry> all;
    for_each_task((choices + each - 1) / each, threads, [&](size_t task) {
      Transform<Score> transform(signatures);
      std::vector<Entry> found;
      for (Word first = task * each; first < (task + 1) * each; first += kBlock) {
        const Word own = images[0](first);
        if (std::ranges::any_of(images, [&](const Affine& image) { return image(first) < own; })) continue;
        transform.high_scores(first, least, found);
        within_limit(found.size() <= kLongestTail, "too many solutions score that high");
      }
      const std::scoped_lock lock(mutex);
      std::ranges::copy_if(found, std::back_inserter(all), [&](const Entry& entry) { return entry.choice < choices; });
      within_limit(all.size() <= kLongestTail, "too many solutions score that high");
    });
    return all;
  }

  void add_images(const std::vector<Entry>& found, size_t from, size_t to) {
    std::vector<Entry>& tail = classes[to].tail;
    const Word own = clicks_on(classes[to].pivots, solution_);
    const size_t before = tail.size();
    for (const Symmetry& one : symmetries_) {
      if (one.source_class(to) != from) continue;
      const Affine image = image_on(classes[to], classes[from], one, solution_);
      for (const auto& [score, choice] : found) tail.push_back({score, image(choice) ^ own});
    }
    if (tail.size() == before) return;
    std::ranges::sort(tail, std::greater());
    tail.erase(std::unique(tail.begin(), tail.end()), tail.end());
  }

  const Bits& solution_;
  std::vector<Symmetry> symmetries_;
  std::array<std::vector<std::vector<size_t>>, 4> samples_;  // by class and sample, its images
};

}  // namespace checker::lights_out

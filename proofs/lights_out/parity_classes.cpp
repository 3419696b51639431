#include "proofs/lights_out/parity_classes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace lightproof::lights_out {
namespace {

constexpr size_t kMostHiddenFromAPair = 8;
constexpr size_t kSamples = 3;
constexpr size_t kShortestTail = 1 << 12;

}  // namespace

ParityClasses::ParityClasses(std::vector<Symmetry> symmetries, const Bits& solution, const std::vector<Bits>& kernel)
    : symmetries_(std::move(symmetries)),
      solution_(solution),
      samples_(kClasses),
      tails_(kClasses),
      lengths_(kClasses) {
  const size_t width = symmetries_[0].width;
  for (size_t number = 0; number < kClasses; ++number) {
    Bits cells(solution.size());
    for (size_t y = number / 2; y < symmetries_[0].height; y += 2) {
      for (size_t x = number % 2; x < width; x += 2) cells.flip(y * width + x);
    }
    classes_.push_back(class_of(cells, kernel));
    // Samples are taken while their images leave the low bits of a choice alone.
    Bits leading(solution.size());
    for (size_t x = number % 2 + 2; x < width && samples_[number].size() < kSamples && keeping(number).size() > 1;
         x += 2) {
      const size_t sample = number / 2 * width + x;
      if (sample >= solution.size()) break;
      for (const Symmetry& one : keeping(number)) leading.flip(one.source(sample), !leading[one.source(sample)]);
      if (class_of(leading, kernel).seen.size() + kBlockBits > classes_.back().seen.size()) break;
      samples_[number].push_back(sample);
      classes_.back() = class_of(cells, kernel, leading);
    }
  }
}

bool ParityClasses::is_first_of_its_kind(size_t number) const {
  return std::ranges::none_of(symmetries_, [&](const Symmetry& one) { return one.source_class(number) < number; });
}

std::vector<Symmetry> ParityClasses::keeping(size_t number) const {
  std::vector<Symmetry> kept = symmetries_;
  std::erase_if(kept, [&](const Symmetry& one) { return one.source_class(number) != number; });
  return kept;
}

size_t ParityClasses::images_of_a_block(size_t number) const {
  return samples_[number].empty() ? 1 : keeping(number).size();
}

double ParityClasses::cost_of(size_t number) const {
  if (!is_first_of_its_kind(number)) return 0;
  const CellClass& one = classes_[number];
  return transform_cost(one.seen.size(), one.cells.count()) / static_cast<double>(images_of_a_block(number));
}

double ParityClasses::cost() const {
  double cost = 0;
  for (size_t number = 0; number < kClasses; ++number) {
    const CellClass& one = classes_[number];
    for (const CellClass& other : classes_) {
      if (&one != &other && class_of(other.cells, one.hidden).hidden.size() > kMostHiddenFromAPair) return HUGE_VAL;
    }
    if (one.seen.size() > kLargestRank) return HUGE_VAL;
    cost += cost_of(number);
  }
  return cost;
}

ChoiceMap ParityClasses::map_onto(size_t number, const Symmetry& symmetry) const {
  std::vector<size_t> sources = classes_[number].pivots;
  for (size_t& cell : sources) cell = symmetry.source(cell);
  ChoiceMap map = {bits_at(solution_, sources) ^ bits_at(solution_, classes_[number].pivots)};
  for (const Bits& vector : classes_[symmetry.source_class(number)].seen)
    map.columns.push_back(bits_at(vector, sources));
  return map;
}

// A block decides the clicks on the samples and on all their images. Of a solution's images, one has the least there.
std::function<bool(std::uint64_t)> ParityClasses::later_images(size_t number) const {
  std::vector<ChoiceMap> readings;  // by symmetry: those clicks of the image
  for (const Symmetry& symmetry : keeping(number)) {
    std::vector<size_t> cells;
    for (const size_t sample : samples_[number]) {
      for (const Symmetry& one : keeping(number)) cells.push_back(symmetry.source(one.source(sample)));
    }
    ChoiceMap& reading = readings.emplace_back(ChoiceMap{bits_at(solution_, cells)});
    for (const Bits& vector : classes_[number].seen) reading.columns.push_back(bits_at(vector, cells));
  }
  return [readings](std::uint64_t block) {
    const Choice own = readings[0](block << kBlockBits);
    return std::ranges::any_of(readings, [&](const ChoiceMap& image) { return image(block << kBlockBits) < own; });
  };
}

void ParityClasses::list(size_t number, size_t length, Run& run) {
  lengths_[number] = std::min(length, kLongestTail);
  const size_t images = images_of_a_block(number);
  const TailRequest request = {fmt::format("class {}", number), lengths_[number] / images, later_images(number)};
  const Tail scanned = best_scores(classes_[number], solution_, request, run);
  for (size_t image = number; image < kClasses; ++image) {
    std::vector<Symmetry> onto = symmetries_;
    std::erase_if(onto, [&](const Symmetry& one) { return one.source_class(image) != number; });
    if (onto.empty()) continue;
    Tail tail = {{}, scanned.complete_from};
    for (const Symmetry& symmetry : std::span(onto).first(images)) {
      const ChoiceMap map = map_onto(image, symmetry);
      for (const auto& [score, choice] : scanned.best) tail.best.push_back({score, map(choice)});
    }
    std::ranges::sort(tail.best, comes_first);
    tail.best.erase(std::unique(tail.best.begin(), tail.best.end()), tail.best.end());
    tails_[image] = std::move(tail);
  }
}

void ParityClasses::list_tails(Run& run) {
  double total = 0;
  for (size_t number = 0; number < kClasses; ++number) total += cost_of(number);
  double done = 0;
  for (size_t number = 0; number < kClasses; ++number) {
    run.begin_part(done / total, (done + cost_of(number)) / total);
    done += cost_of(number);
    const auto likely = static_cast<size_t>(std::exp2(0.58 * static_cast<double>(classes_[number].seen.size())));
    if (is_first_of_its_kind(number)) list(number, std::max(likely, kShortestTail), run);
  }
  run.begin_part(0, 1);
}

bool ParityClasses::list_from(int least, Run& run) {
  for (size_t number = 0; number < kClasses; ++number) {
    while (is_first_of_its_kind(number) && tails_[number].complete_from > least) {
      if (lengths_[number] == kLongestTail) return false;
      list(number, 8 * lengths_[number], run);
    }
  }
  return true;
}

int ParityClasses::highest() const {
  int highest = kAnyScore;
  for (const Tail& tail : tails_) highest = std::max(highest, tail.best[0].score);
  return highest;
}

int ParityClasses::complete_from() const {
  return std::ranges::max_element(tails_, {}, &Tail::complete_from)->complete_from;
}

std::vector<Scored> ParityClasses::firsts_of_their_kind(size_t number, int least) const {
  if (!is_first_of_its_kind(number)) return {};
  std::vector<ChoiceMap> maps;
  for (const Symmetry& symmetry : keeping(number)) maps.push_back(map_onto(number, symmetry));
  std::vector<Scored> firsts;
  for (const Scored& entry : tails_[number].best) {
    if (entry.score < least) break;
    const auto is_earlier = [&](const ChoiceMap& map) { return map(entry.choice) < entry.choice; };
    if (std::ranges::none_of(maps, is_earlier)) firsts.push_back(entry);
  }
  return firsts;
}

}  // namespace lightproof::lights_out

// Lemma equal_effects_serve_alike: without elevators, all that a row of blocks and repeats does, once it is through, is
// to take each pose to a pose and to change some lights. So one *word* stands for all rows of its size and effect.
// The run may be won inside one of them and not another, so a word remembers every way in which it was made.
#pragma once

#include <span>

#include "../reach.hpp"

namespace checker {

// Easier games, which every winner also wins. Nothing is undone in them, so there a word's effect says all.
enum class Relaxation {
  route,   // without its Xs, and so at least a block shorter, it stands on every watched light
  sticky,  // it presses every watched light
  none,
};

// A Reach with the watched lights that are dark, and then, unless the game is relaxed, a bit for each dark light.
using Stand = std::u32string;

struct Word {
  // One word after another, or a word repeated up to `count` times, or with neither a block.
  struct Origin {
    const Word* first = nullptr;
    const Word* second = nullptr;
    int count = 1;
  };

  std::u32string effect;  // by pose, as in a Stand: where it ends, what it does not press, and the lights that change
  std::vector<Origin> origins;
};

using Chain = std::span<const Word* const>;

class Effects {
 public:
  Effects(const Level& level, const Graph& graph, const Watch& watch, Relaxation relaxation)
      : width_(1 + (relaxation == Relaxation::none ? (level.lights + 31) / 32 : 0)),
        watched_(((1U << watch.lights.size()) - 1) << 16),
        toggles_(!level.sticky),
        start_(width_, 0) {
    // The watched lights get the first bits.
    std::vector<int> lights = watch.lights;
    for (int light = 0; light < level.lights; ++light) {
      if (std::ranges::count(watch.lights, light) == 0) lights.push_back(light);
      if (exact()) start_[1 + light / 32] |= 1U << light % 32;
    }
    const auto entry = [&](int pose, bool pressed) {
      const size_t bit = std::ranges::find(lights, graph.light[pose]) - lights.begin();
      Stand one(width_, 0);
      one[0] = pose | (pressed && bit < watch.lights.size() ? watched_ & ~(1U << (16 + bit)) : watched_);
      if (exact() && pressed && bit < lights.size()) one[1 + bit / 32] = 1U << bit % 32;
      return one;
    };
    const bool by_route = relaxation == Relaxation::route;
    start_[0] = entry(graph.start, by_route)[0];
    for (const char block : level.commands) {
      if (block == 'X' && by_route) continue;
      Word& word = blocks_.emplace_back(Word{{}, {{}}});
      for (int pose = 0; pose < graph.size(); ++pose)
        word.effect += block == 'X' ? entry(pose, true) : entry(graph.after(pose, block), by_route);
    }
  }

  bool exact() const { return width_ > 1; }
  const Stand& start() const { return start_; }
  const std::vector<Word>& blocks() const { return blocks_; }

  void compose(const Word& first, const Word& second, Word& both) const {
    both.effect.resize(first.effect.size());
    const size_t width = width_;
    const char32_t* const later = second.effect.data();
    char32_t* out = both.effect.data();
    for (const char32_t* in = first.effect.data(), *end = in + first.effect.size(); in < end;
         in += width, out += width) {
      const char32_t* const then = later + pose_of(in[0]) * width;
      out[0] = joined(in[0], then[0]);
      for (size_t i = 1; i < width; ++i) out[i] = toggles_ ? in[i] ^ then[i] : in[i] | then[i];
    }
  }

  void apply(const Word& word, Stand& stand) const {
    const char32_t* const then = &word.effect[pose_of(stand[0]) * width_];
    for (size_t i = 1; i < width_; ++i) stand[i] = toggles_ ? stand[i] ^ then[i] : stand[i] & ~then[i];
    stand[0] = exact() ? pose_of(then[0]) | (stand[1] << 16 & watched_) : joined(stand[0], then[0]);
  }

  // Whether the run is won during up to so many rounds of the chain, in any of its rows.
  bool wins(Chain chain, int rounds, const Stand& from) const {
    if (loop_misses_a_light(chain, rounds, from[0])) return false;
    if (!exact()) return true;
    Stand stand = from;
    Stand mark = from;
    for (int round = 1; round <= rounds; ++round) {
      for (const Word* word : chain) {
        if (wins_inside(*word, stand)) return true;
        apply(*word, stand);
      }
      if (stand == mark) break;
      if ((round & (round - 1)) == 0) mark = stand;
    }
    return false;
  }

 private:
  // A win takes a press of each dark light. Once a round starts in the pose of an earlier one, the route only repeats.
  bool loop_misses_a_light(Chain chain, int rounds, Reach reach) const {
    Reach mark = pose_of(reach);
    for (int round = 1; round <= rounds; ++round) {
      for (const Word* word : chain) reach = joined(reach, word->effect[pose_of(reach) * width_]);
      if (pose_of(reach) == mark) break;
      if ((round & (round - 1)) == 0) mark = pose_of(reach);
    }
    return misses_some(reach);
  }

  bool wins_inside(const Word& word, const Stand& stand) const {
    if (loop_misses_a_light(std::array{&word}, 1, stand[0])) return false;
    return std::ranges::any_of(word.origins, [&](const Word::Origin& origin) {
      if (origin.first)
        return wins(Chain(std::array{origin.first, origin.second}).first(origin.second ? 2 : 1), origin.count, stand);
      Stand after = stand;
      apply(word, after);
      return after.find_first_not_of(U'\0', 1) == Stand::npos;
    });
  }

  size_t width_;
  Reach watched_;
  bool toggles_;
  Stand start_;
  std::vector<Word> blocks_;
};

}  // namespace checker

// Lemma 10 of docs/certificates.md: no way to put Xs into a skeleton wins.
#pragma once

#include <bit>

#include "cores.hpp"
#include "labels.hpp"

namespace checker {

// Xs do not change the route, so one walk shows which lights each gap is ever on. The gaps that get an X must together
// be on every light; all such choices are played. An X after a turn can go before it, and three in a row do what one
// does, so neither is tried.
class NoPressesWin {
 public:
  NoPressesWin(const Level& level, const Labels& known, Program skeleton, bool loops, int limit)
      : level_(level), known_(known), program_(std::move(skeleton)), limit_(limit) {
    for (int routine = 2; routine >= 0; --routine) {
      // Last gap first, so that an X put in does not shift the gaps still to be tried.
      for (int at = length(routine); at >= 0; --at) gaps_.push_back({routine, at});
      last_gap_[routine] = gaps_.size() - 1;
    }
    std::vector<bool> seen(loops ? known.size() : 0);
    for (int pose = walk(0, known.start); loops && !seen[pose]; pose = walk(1, pose)) seen[pose] = true;
    Gap later;
    for (auto gap = gaps_.rbegin(); gap != gaps_.rend(); later = *gap++) {
      gap->onward = gap->lights | later.onward;
      gap->most = std::max(std::popcount(gap->lights), later.most);
    }
    for (int routine = 0; loops && routine < 2; ++routine) program_[routine] += '1';
    place(0, 0, ~Lights{0} >> std::max(0, 64 - level.lights));
  }

 private:
  using Lights = std::uint64_t;  // light n is bit n % 64; sharing a bit only lets more choices through
  struct Gap {
    int routine = 0;
    int at = 0;
    Lights lights = 0;
    Lights onward = 0;  // those of this gap and the later ones
    int most = 0;       // the most in one of those gaps
  };

  int length(int routine) const { return static_cast<int>(program_[routine].size()); }

  int walk(int routine, int pose) {
    Gap* gap = &gaps_[last_gap_[routine]];
    if (known_.light[pose] >= 0) gap->lights |= Lights{1} << known_.light[pose] % 64;
    for (const char block : program_[routine]) {
      pose = is_call(block) ? walk(block - '0', pose) : known_.after(pose, block);
      --gap;
      if (block != 'L' && block != 'R' && known_.light[pose] >= 0) gap->lights |= Lights{1} << known_.light[pose] % 64;
    }
    return pose;
  }

  // Gap `from` holds `held` Xs, and later gaps none.
  void place(size_t from, int held, Lights unpressed) {
    const int spare = limit_ - cost(level_, length(0), length(1), length(2));
    if (spare >= 0 && unpressed == 0 && play(level_, program_).won) {
      require(false, "the core " + program_[0] + "/" + program_[1] + "/" + program_[2] +
                         " wins with fewer blocks than claimed");
    }
    for (size_t i = held == 2 ? from + 1 : from; spare > 0 && i < gaps_.size(); ++i) {
      const Gap& gap = gaps_[i];
      if ((unpressed & ~gap.onward) != 0 || std::popcount(unpressed) > spare * gap.most) return;
      if (gap.lights == 0) continue;
      program_[gap.routine].insert(gap.at, 1, 'X');
      place(i, i == from ? held + 1 : 1, unpressed & ~gap.lights);
      program_[gap.routine].erase(gap.at, 1);
    }
  }

  const Level& level_;
  const Labels& known_;
  Program program_;
  int limit_;
  std::vector<Gap> gaps_;
  std::array<size_t, 3> last_gap_{};
};

}  // namespace checker

// Puts Xs into the gaps of a skeleton in every way that could win.
//
// Xs do not change the route, so one walk gives the lights that each gap is on, in order. Once the pose at the start of
// a period recurs, the route repeats, and after two such rounds the lights do too. The chosen gaps must together be on
// every light. Three Xs in a gap do what one does; two can matter, as the run may be won between them, unless lights
// are sticky. An X after a turn does what it would before it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/light_panel.hpp"
#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

struct Skeleton {
  std::array<BlocksView, 3> routines;  // without the calls that enter and close a loop
  bool loops = false;
};

class PressPlacement {
 public:
  explicit PressPlacement(const SearchSpace& space);

  // Passes on each winning core that costs at most `size`. Returns false if the sink stopped it.
  bool run(const Skeleton& skeleton, int size, const CoreSink& sink);

 private:
  struct Gap {
    int routine = 0;
    std::uint64_t lights = 0;  // each light sets the bit of its number modulo 64
    std::uint64_t later = 0;   // those of this gap and all after it
    int most = 0;              // the most bits in one of those gaps
    int presses = 0;
  };
  struct Visit {
    int gap = 0;
    int light = 0;
  };

  void walk();
  int walk_routine(int routine, int pose);
  bool place(size_t from, std::uint64_t pressed, int spare);
  bool wins();
  int cost() const;
  Program core() const;

  const SearchSpace& space_;
  std::uint64_t all_lights_;
  Skeleton skeleton_;
  int size_ = 0;
  const CoreSink* sink_ = nullptr;
  std::array<int, 3> first_gap_{};
  std::array<int, 3> lengths_{};  // with the Xs placed so far
  std::vector<Gap> gaps_;
  std::vector<Visit> visits_;
  std::vector<int> period_starts_;
  std::vector<int> visits_before_;  // by pose, if a period started there; otherwise -1
  LightPanel lit_;
};

}  // namespace lightproof

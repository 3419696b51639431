// A map without lights, a start and a loop, which annealing changes one small step at a time.
#pragma once

#include <random>
#include <vector>

#include "model/core.hpp"
#include "proofs/design/design.hpp"
#include "proofs/periods/light_trail.hpp"

namespace lightproof {

class Sketch {
 public:
  Sketch(const DesignOptions& options, std::mt19937_64& random);

  void change();
  void undo();  // the last change

  // The latest period, up to `latest`, in which some choice of lights is first won; nothing if that is before
  // `earliest`.
  std::optional<LightTrail::Win> latest_win(int earliest, int latest);
  std::uint64_t steps() const { return steps_; }  // of all runs so far

  Level level_with(const TileSet& lights) const;
  const Program& program() const { return program_; }

 private:
  int pick(size_t choices) { return static_cast<int>(random_() % choices); }
  void draw_program(int blocks, bool needs_helper);
  Block draw_block(int routine);
  void set_program(const Program& program);
  void set_height(int tile, int height);

  std::mt19937_64& random_;
  bool fixed_program_;
  Level map_;
  std::vector<int> images_;  // by tile, under a quarter turn; empty without symmetry
  MoveTable moves_;
  Program program_;
  Blocks lead_in_;
  Blocks period_;
  LightTrail trail_;
  std::uint64_t steps_ = 0;

  int changed_tile_ = -1;
  int old_height_ = 0;
  Pose old_start_;
  std::optional<Program> old_program_;
};

// The blocks, calls aside, of a program's lead-in and of one period. Throws InputError if it does not loop.
std::pair<Blocks, Blocks> unfold_loop(const Program& program);

}  // namespace lightproof

#include "proofs/design/sketch.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "model/simulator.hpp"

namespace lightproof {
namespace {

constexpr int kHighestTile = 3;

Level flat_map(const DesignOptions& options) {
  return {"", options.width, options.height,
          std::vector<Tile>(static_cast<size_t>(options.width) * options.height, {0})};
}

}  // namespace

std::pair<Blocks, Blocks> unfold_loop(const Program& program) {
  const Level never_won = {"", 2, 1, {{0}, {2, true}}};
  std::array<Blocks, 2> actions;
  const Playthrough run = simulate(never_won, program, [&](const Step& step, const State&) {
    if (step.period < 2 && !is_call(step.block)) actions[step.period] += step.block;
  });
  if (run.outcome != Outcome::loops) throw InputError("the program " + quote(program_text(program)) + " has no loop");
  return {actions[0], actions[1]};
}

Sketch::Sketch(const DesignOptions& options, std::mt19937_64& random)
    : random_(random), fixed_program_(options.program), map_(flat_map(options)), moves_(map_) {
  for (int tile = 0; options.symmetric && tile < moves_.tiles(); ++tile) {
    images_.push_back(map_.index(map_.width - 1 - tile / map_.width, tile % map_.width));
  }
  for (int tile = 0; tile < moves_.tiles(); ++tile) set_height(tile, pick(2));
  map_.start = {pick(map_.width), pick(map_.height), pick(4)};
  if (options.program) {
    set_program(*options.program);
  } else {
    draw_program(options.blocks, std::ranges::count(options.required, Requirement::two_procedures) > 0);
  }
}

Block Sketch::draw_block(int routine) {
  static const Blocks with_calls = blocks_of("FJLR222");
  static const Blocks without_calls = blocks_of("FFJJLR");
  const Blocks& choices = routine == kBody && !program_.routines[kHelper].empty() ? with_calls : without_calls;
  return choices[pick(choices.size())];
}

// One X is enough, and leaves the most blocks for the route.
void Sketch::draw_program(int blocks, bool needs_helper) {
  const int helper =
      blocks >= kFewestBlocksWithHelper && (needs_helper || blocks > 11 || pick(4) == 0) ? 2 + pick(blocks - 7) : 0;
  program_.routines = {Blocks{kBodyCall}, Blocks(blocks - 2 - helper, Block::forward) + kBodyCall,
                       Blocks(helper, Block::forward)};
  Program drawn = program_;
  for (int routine = 1; routine < 3; ++routine) {
    for (Block& block : drawn.routines[routine]) block = block == kBodyCall ? block : draw_block(routine);
  }
  drawn.routines[1][0] = Block::press;
  set_program(drawn);
}

void Sketch::set_program(const Program& program) {
  program_ = program;
  std::tie(lead_in_, period_) = unfold_loop(program);
}

void Sketch::set_height(int tile, int height) {
  for (int turns = 0; turns < (images_.empty() ? 1 : 4); ++turns) {
    map_.tiles[tile].height = height;
    moves_.update_around(map_, tile);
    if (!images_.empty()) tile = images_[tile];
  }
}

void Sketch::change() {
  changed_tile_ = -1;
  old_start_ = map_.start;
  old_program_.reset();
  const int kind = pick(64);
  if (kind == 0 && !fixed_program_) {
    Program changed = old_program_.emplace(program_);
    const int routine = changed.routines[2].empty() ? 1 : 1 + pick(2);
    Blocks& blocks = changed.routines[routine];
    const size_t free = blocks.size() - (routine == 1 ? 1 : 0);
    Block& block = blocks[pick(free)];
    if (block == Block::press || pick(3) == 0) {
      std::swap(block, blocks[pick(free)]);
    } else {
      block = draw_block(routine);
    }
    set_program(changed);
  } else if (kind < 12) {
    map_.start = {pick(map_.width), pick(map_.height), pick(4)};
  } else {
    changed_tile_ = pick(map_.tiles.size());
    old_height_ = map_.tiles[changed_tile_].height;
    set_height(changed_tile_, (old_height_ + 1 + pick(kHighestTile)) % (kHighestTile + 1));
  }
}

void Sketch::undo() {
  map_.start = old_start_;
  if (changed_tile_ >= 0) set_height(changed_tile_, old_height_);
  if (old_program_) set_program(*old_program_);
}

std::optional<LightTrail::Win> Sketch::latest_win(int earliest, int latest) {
  trail_.record(moves_, MoveTable::number(map_, map_.start), lead_in_, period_);
  steps_ += 100 + trail_.periods() * (period_.size() + map_.tiles.size() / 32);
  return trail_.latest_win(earliest, latest, images_);
}

Level Sketch::level_with(const TileSet& lights) const {
  Level level = map_;
  for (int tile = 0; tile < moves_.tiles(); ++tile) level.tiles[tile].light = holds_tile(lights, tile);
  return level;
}

}  // namespace lightproof

#include "proofs/periods/light_trail.hpp"

#include <algorithm>

namespace lightproof {
namespace {

TileSet symmetric_part(const TileSet& set, std::span<const int> images) {
  TileSet part(set.size());
  for (int tile = 0; tile < std::ssize(images); ++tile) {
    bool all = true;
    for (int turns = 0, image = tile; turns < 4 && all; ++turns, image = images[image]) all = holds_tile(set, image);
    if (all) part[tile / 64] |= std::uint64_t{1} << (tile % 64);
  }
  return part;
}

}  // namespace

int LightTrail::play(const MoveTable& moves, int pose, BlocksView blocks, int period) {
  for (const Block block : blocks) {
    if (block != Block::press) {
      pose = moves.next(pose, block);
      continue;
    }
    const int tile = pose / 4;
    lit_.press(tile);
    for (const std::uint64_t word : lit_.on().words) after_presses_.push_back(word);
    press_periods_.push_back(period);
    press_tiles_.push_back(tile);
  }
  return pose;
}

void LightTrail::record(const MoveTable& moves, int start, BlocksView lead_in, BlocksView period, LightRule rule) {
  for (const int pose : poses_) last_start_[pose] = -1;
  last_start_.resize(4 * static_cast<size_t>(moves.tiles()), -1);
  words_ = (moves.tiles() + 63) / 64;
  lit_ = LightPanel(rule, moves.tiles(), moves.tiles());
  const TileSet& lit = lit_.on().words;
  for (auto* list : {&press_periods_, &press_tiles_, &poses_, &same_pose_}) list->clear();
  after_presses_.clear();
  at_starts_.clear();
  for (int pose = play(moves, start, lead_in, 0);; pose = play(moves, pose, period, periods() + 1)) {
    poses_.push_back(pose);
    for (cycle_start_ = last_start_[pose]; cycle_start_ >= 0; cycle_start_ = same_pose_[cycle_start_]) {
      if (std::equal(lit.begin(), lit.end(), &at_starts_[cycle_start_ * words_])) return;
    }
    same_pose_.push_back(last_start_[pose]);
    last_start_[pose] = periods();
    for (const std::uint64_t word : lit) at_starts_.push_back(word);
  }
}

int LightTrail::pose_after(int done) const {
  return poses_[done <= periods() ? done : cycle_start_ + (done - cycle_start_) % (periods() - cycle_start_)];
}

bool LightTrail::lit_after(size_t press, const std::uint64_t* lights) const {
  for (size_t word = 0; word < words_; ++word) {
    if ((lights[word] & ~after_presses_[press * words_ + word]) != 0) return false;
  }
  return true;
}

std::optional<LightTrail::Win> LightTrail::latest_win(int earliest, int latest, std::span<const int> images) const {
  TileSet part;
  for (size_t press = press_periods_.size(); press-- > 0 && press_periods_[press] >= earliest;) {
    const std::uint64_t* lights = &after_presses_[press * words_];
    if (press_periods_[press] > latest || !holds_tile({lights, words_}, press_tiles_[press])) continue;
    if (!images.empty()) {
      part = symmetric_part({lights, lights + words_}, images);
      lights = part.data();
      if (!holds_tile(part, press_tiles_[press])) continue;
    }
    size_t earlier = 0;
    while (!lit_after(earlier, lights)) ++earlier;
    if (earlier == press) return Win{press_periods_[press], {lights, lights + words_}};
  }
  return {};
}

int LightTrail::period_won(const TileSet& lights) const {
  for (size_t press = 0; press < press_periods_.size(); ++press) {
    if (lit_after(press, lights.data())) return press_periods_[press];
  }
  return -1;
}

}  // namespace lightproof

#include "smt/longest_orbit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace lightproof::smt {
namespace {

using PoseMap = std::vector<int>;  // a pose is 4 * tile + facing

// Visits the effect of every word of `length` letters, after `before`.
template <class Visit>
void each_word(const std::vector<PoseMap>& letters, const PoseMap& before, int length, const Visit& visit) {
  if (length == 0) return visit(before);
  PoseMap after(before.size());
  for (const PoseMap& letter : letters) {
    std::ranges::transform(before, after.begin(), [&](int pose) { return letter[pose]; });
    each_word(letters, after, length - 1, visit);
  }
}

std::vector<PoseMap> action_maps(const Level& level, const Board& board) {
  std::vector<PoseMap> actions;
  for (int action = 0; action < 4; ++action) {
    if (action < kMoves ? !board.ever_moves[action] : !level.rules.offers(action == 2 ? Block::right : Block::left))
      continue;
    PoseMap& map = actions.emplace_back();
    for (int tile = 0; tile < board.size(); ++tile) {
      for (int facing = 0; facing < 4; ++facing) {
        map.push_back(action < kMoves ? 4 * board.leads_to[tile][action][facing] + facing
                                      : 4 * tile + (facing + (action == 2 ? 1 : 3)) % 4);
      }
    }
  }
  return actions;
}

std::set<int> poses_after(const std::vector<PoseMap>& letters, int start, int blocks) {
  std::set<int> poses = {start};
  for (int block = 0; block < blocks; ++block) {
    for (const int pose : std::set(poses)) {
      for (const PoseMap& letter : letters) poses.insert(letter[pose]);
    }
  }
  return poses;
}

}  // namespace

int longest_orbit(const Level& level, const Board& board, const Lengths& lengths) {
  const int poses = 4 * board.size();
  const std::vector<PoseMap> actions = action_maps(level, board);
  if (lengths.procedures() > 2 || poses * std::pow(actions.size() + 1, lengths.blocks[1] + lengths.blocks[2]) > 1e9)
    return poses;
  PoseMap identity(poses);
  std::iota(identity.begin(), identity.end(), 0);
  int longest = 1;
  std::vector<size_t> seen_in(poses);
  size_t orbit = 0;
  each_word(actions, identity, lengths.blocks[2], [&](const PoseMap& helper) {
    std::vector<PoseMap> letters = actions;
    if (lengths.blocks[2] > 0) letters.push_back(helper);
    const std::set<int> starts = poses_after(letters, level.start.facing, lengths.blocks[0]);
    each_word(letters, identity, lengths.blocks[1], [&](const PoseMap& body) {
      for (int pose : starts) {
        int periods = 0;
        for (++orbit; seen_in[pose] != orbit; pose = body[pose], ++periods) seen_in[pose] = orbit;
        longest = std::max(longest, periods);
      }
    });
  });
  return longest;
}

}  // namespace lightproof::smt

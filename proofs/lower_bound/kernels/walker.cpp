#include "proofs/lower_bound/kernels/walker.hpp"

#include <boost/container_hash/hash.hpp>

namespace lightproof {

size_t Situation::Hash::operator()(const Situation& situation) const {
  size_t hash = situation.pose;
  boost::hash_combine(hash, situation.lit.on().words);
  boost::hash_combine(hash, situation.heights);
  return hash;
}

Walker::Walker(const Level& level, const PoseGraph& graph, LightRule lights)
    : jump_down_(level.rules.jump_down),
      spots_(graph.size()),
      start_{graph.start(), LightPanel(lights, graph.light_count(), graph.light_count())} {
  for (int pose = 0; pose < graph.size(); ++pose) {
    const Tile& tile = level.tiles[graph.tile(pose)];
    if (tile.elevator && pose % 4 == 0) start_.heights.push_back(tile.height);
    Spot& spot = spots_[pose];
    for (const Block action : kActions) spot.next[number_of(action)] = graph.next(pose, action);
    spot.light = static_cast<std::int16_t>(graph.light_at(pose));
    spot.elevator = static_cast<std::int16_t>(tile.elevator ? std::ssize(start_.heights) - 1 : -1);
    spot.height = tile.height;
  }
}

}  // namespace lightproof

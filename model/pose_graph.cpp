#include "model/pose_graph.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include "model/simulator.hpp"

namespace lightproof {
namespace {

using Graph = boost::compressed_sparse_row_graph<>;

Graph graph_of(const std::vector<std::array<int, 4>>& next, bool reversed) {
  std::vector<std::pair<int, int>> edges;
  for (int from = 0; from < std::ssize(next); ++from) {
    for (const int to : next[from]) {
      if (to != from) edges.emplace_back(reversed ? to : from, reversed ? from : to);
    }
  }
  return {boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), next.size()};
}

std::vector<int> distances_from(const Graph& graph, const std::vector<int>& sources) {
  std::vector<int> distances(num_vertices(graph), kUnreachable);
  for (const int source : sources) distances[source] = 0;
  std::vector<boost::default_color_type> colours(distances.size());
  boost::queue<size_t> queue;
  boost::breadth_first_search(graph, sources.begin(), sources.end(), queue,
                              boost::make_bfs_visitor(boost::record_distances(distances.data(), boost::on_tree_edge())),
                              colours.data());
  return distances;
}

// Over all tiles, with a pose numbered 4 * tile + facing.
std::vector<std::array<int, 4>> all_actions(const Level& level) {
  std::vector<std::array<int, 4>> next(4 * level.tiles.size());
  for (int from = 0; from < std::ssize(next); ++from) {
    const Pose pose = {from / 4 % level.width, from / 4 / level.width, from % 4};
    for (int action = 0; action < 4; ++action) {
      const Pose to = level.offers(kActions[action]) ? pose_after(level, pose, kActions[action]) : pose;
      next[from][action] = 4 * level.index(to.x, to.y) + to.facing;
    }
  }
  return next;
}

}  // namespace

struct PoseGraph::Reversed {
  Graph graph;
};

PoseGraph::PoseGraph(const Level& level) {
  const auto actions = all_actions(level);
  const int start = 4 * level.index(level.start.x, level.start.y) + level.start.facing;
  const std::vector<int> distances = distances_from(graph_of(actions, false), {start});
  std::vector<int> number(actions.size());
  for (int tile = 0; tile < std::ssize(level.tiles); ++tile) {
    const bool light = level.tiles[tile].light;
    if (light) {
      light_tiles_.push_back(tile);
      light_poses_.emplace_back();
    }
    const auto facings = distances.begin() + 4L * tile;
    if (*std::min_element(facings, facings + 4) == kUnreachable) continue;
    tiles_.push_back(tile);
    lights_.push_back(light ? light_count() - 1 : -1);
    for (int facing = 0; facing < 4; ++facing) {
      const int pose = number[4 * tile + facing] = static_cast<int>(reachable_.size());
      reachable_.push_back(facings[facing] != kUnreachable);
      if (light && reachable(pose)) light_poses_.back().push_back(pose);
    }
  }
  start_ = number[start];
  next_.resize(reachable_.size());
  for (int pose = 0; pose < size(); ++pose) {
    for (int action = 0; action < 4; ++action) {
      next_[pose][action] = reachable(pose) ? number[actions[4 * tile(pose) + pose % 4][action]] : pose;
    }
  }
  reversed_ = std::make_shared<Reversed>(Reversed{graph_of(next_, true)});
}

std::vector<int> PoseGraph::distances_to(const std::vector<int>& targets) const {
  return distances_from(reversed_->graph, targets);
}

std::vector<int> PoseGraph::components() const {
  // Tarjan's algorithm finishes a component after all those that it leads to.
  std::vector<int> components(size());
  const Graph graph = graph_of(next_, false);
  boost::strong_components(graph,
                           boost::make_iterator_property_map(components.begin(), get(boost::vertex_index, graph)));
  return components;
}

}  // namespace lightproof

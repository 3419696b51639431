#include "model/pose_graph.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include "model/move_table.hpp"

namespace lightproof {
namespace {

using Graph = boost::compressed_sparse_row_graph<>;

// Of a MoveTable or a PoseGraph.
template <class Moves>
Graph graph_of(const Moves& moves, bool reversed) {
  std::vector<std::pair<int, int>> edges;
  for (int from = 0; from < moves.size(); ++from) {
    for (const Block action : kActions) {
      const int to = moves.next(from, action);
      if (to != from) edges.emplace_back(reversed ? to : from, reversed ? from : to);
    }
  }
  return {boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), static_cast<size_t>(moves.size())};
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

// Only an elevator that the robot can get onto ever changes.
MoveTable possible_moves(const Level& level) {
  if (!level.has_elevators()) return MoveTable(level);
  const std::vector<int> distances =
      distances_from(graph_of(MoveTable(level), false), {MoveTable::number(level, level.start)});
  std::vector<bool> ridden(level.tiles.size());
  for (size_t pose = 0; pose < distances.size(); ++pose) {
    if (distances[pose] != kUnreachable) ridden[pose / 4] = true;
  }
  return MoveTable(level, ridden);
}

}  // namespace

struct PoseGraph::Reversed {
  Graph graph;
};

PoseGraph::PoseGraph(const Level& level) {
  const MoveTable moves = possible_moves(level);
  const int start = MoveTable::number(level, level.start);
  const std::vector<int> distances = distances_from(graph_of(moves, false), {start});
  std::vector<int> number(moves.size());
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
    for (const Block action : kActions) {
      next_[pose][number_of(action)] = reachable(pose) ? number[moves.next(4 * tile(pose) + pose % 4, action)] : pose;
    }
  }
  reversed_ = std::make_shared<Reversed>(Reversed{graph_of(*this, true)});
}

std::vector<int> PoseGraph::distances_to(const std::vector<int>& targets) const {
  return distances_from(reversed_->graph, targets);
}

std::vector<int> PoseGraph::components() const {
  // Tarjan's algorithm finishes a component after all those that it leads to.
  std::vector<int> components(size());
  const Graph graph = graph_of(*this, false);
  boost::strong_components(graph,
                           boost::make_iterator_property_map(components.begin(), get(boost::vertex_index, graph)));
  return components;
}

}  // namespace lightproof

// Boost.Graph's breadth-first search over a graph of states that is too large to build first.
#pragma once

#include <boost/graph/breadth_first_search.hpp>
#include <cstdint>
#include <utility>
#include <vector>

namespace lightproof {

using StateId = std::uint64_t;

// `Expand` is called as expand(state, depth, successors) once for each state, nearest first, and appends to successors.
template <class Expand>
class StateGraph {
 public:
  using vertex_descriptor = StateId;
  using edge_descriptor = std::pair<StateId, StateId>;
  using out_edge_iterator = std::vector<edge_descriptor>::const_iterator;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;
  using degree_size_type = size_t;

  StateGraph(StateId start, Expand expand) : expand_(std::move(expand)) {
    successors_.reserve(8);
    edges_.reserve(8);
    boost::queue<StateId> queue;
    boost::breadth_first_visit(*this, start, queue, Visitor{{}, this}, Colours{this});
  }

  // The fewest edges from the start, or -1.
  int depth(StateId state) const { return marks_[slot(state)].depth; }

  // The search asks for the edges of one state at a time, just after it has examined that state.
  friend auto out_edges(StateId /*state*/, const StateGraph& g) {
    return std::pair(g.edges_.cbegin(), g.edges_.cend());
  }
  friend size_t out_degree(StateId /*state*/, const StateGraph& g) { return g.edges_.size(); }
  friend StateId source(edge_descriptor edge, const StateGraph& /*graph*/) { return edge.first; }
  friend StateId target(edge_descriptor edge, const StateGraph& /*graph*/) { return edge.second; }

 private:
  struct Mark {
    StateId state = 0;
    int depth = -1;  // in an empty slot
    boost::default_color_type colour = boost::white_color;
  };

  struct Colours : boost::put_get_helper<boost::default_color_type&, Colours> {
    using key_type = StateId;
    using value_type = boost::default_color_type;
    using reference = value_type&;
    using category = boost::lvalue_property_map_tag;
    explicit Colours(StateGraph* owner) : graph(owner) {}
    reference operator[](StateId state) const { return graph->mark(state).colour; }
    StateGraph* graph;
  };

  struct Visitor : boost::default_bfs_visitor {
    void examine_vertex(StateId state, const StateGraph& /*graph*/) const { graph->examine(state); }
    StateGraph* graph;
  };

  // Open addressing: most searches are tiny, and allocating a node for each state would triple their time.
  size_t slot(StateId state) const {
    size_t at = state * 0x9E3779B97F4A7C15 >> 32;
    while (at &= marks_.size() - 1, marks_[at].depth >= 0 && marks_[at].state != state) ++at;
    return at;
  }

  Mark& mark(StateId state) {
    if (2 * marked_ >= marks_.size()) {
      for (const Mark& old : std::exchange(marks_, std::vector<Mark>(marks_.size() * (marked_ < 4096 ? 4 : 2)))) {
        if (old.depth >= 0) marks_[slot(old.state)] = old;
      }
    }
    Mark& found = marks_[slot(state)];
    if (found.depth < 0) {
      found = {state, next_depth_};
      ++marked_;
    }
    return found;
  }

  void examine(StateId state) {
    const int depth = mark(state).depth;
    next_depth_ = depth + 1;
    successors_.clear();
    expand_(state, depth, successors_);
    edges_.clear();
    for (const StateId successor : successors_) edges_.emplace_back(state, successor);
  }

  Expand expand_;
  int next_depth_ = 0;
  std::vector<StateId> successors_;
  std::vector<edge_descriptor> edges_;
  std::vector<Mark> marks_ = std::vector<Mark>(64);
  size_t marked_ = 0;
};

}  // namespace lightproof

#include "proofs/lower_bound/routes/route_search.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "model/state_graph.hpp"

namespace lightproof {
namespace {

constexpr size_t kMostBytes = size_t{3} << 29;

// Numbers the sets of unvisited lights, so that a state is a set's number and a pose.
class RouteStates {
 public:
  explicit RouteStates(const SearchSpace& space) : space_(space) {
    const int lights = space.graph.light_count();
    sets_.push_back({&numbers_.emplace(std::vector<bool>(lights, true), 0).first->first, lights, ~Reach{0}});
  }

  static int pose(StateId state) { return static_cast<int>(state & kPoseMask); }
  int unvisited(StateId state) const { return sets_[state >> kPoseBits].count; }
  Reach reach(StateId state) const { return reach_at(state, pose(state)); }
  size_t bytes() const { return sets_.size() * (space_.graph.light_count() / 8 + 150); }

  // These two look at the state after a step to `to`, without numbering it.
  Reach reach_at(StateId state, int to) const {
    return followed_by(sets_[state >> kPoseBits].watched, space_.watched.standing(to));
  }
  bool is_news(StateId state, int to) const {
    const int light = space_.graph.light_at(to);
    return light >= 0 && (*sets_[state >> kPoseBits].lights)[light];
  }

  StateId step(StateId state, int to) {
    if (!is_news(state, to)) return (state & ~StateId{kPoseMask}) | to;
    scratch_ = *sets_[state >> kPoseBits].lights;
    scratch_[space_.graph.light_at(to)] = false;
    const auto [entry, fresh] = numbers_.try_emplace(scratch_, sets_.size());
    if (fresh) sets_.push_back({&entry->first, unvisited(state) - 1, reach_at(state, to)});
    return entry->second << kPoseBits | to;
  }

 private:
  struct Set {
    const std::vector<bool>* lights;
    int count;
    Reach watched;
  };

  const SearchSpace& space_;
  std::unordered_map<std::vector<bool>, StateId> numbers_;
  std::vector<Set> sets_;
  std::vector<bool> scratch_;
};

// Spells out the shortest routes that a search has found, with each light pressed at any one of its visits.
class RouteWalk {
 public:
  RouteWalk(const SearchSpace& space, RouteStates& states, std::function<int(StateId)> depth, int length)
      : space_(space), states_(states), depth_(std::move(depth)), length_(length) {}

  bool run(StateId start, const CoreSink& sink) {
    // An explicit stack, since routes on large maps run to tens of thousands of actions.
    std::vector<Frame> path = {{start, 0, routes_}};
    while (!path.empty()) {
      Frame& top = path.back();
      const int depth = static_cast<int>(path.size()) - 1;
      if (depth == length_ && states_.unvisited(top.state) == 0) {
        ++routes_;
        if (!place_presses(path, sink)) return false;
      }
      if (depth == length_ || top.tried == 4) {
        if (top.routes_before == routes_) dead_ends_.insert(top.state);
        path.pop_back();
        continue;
      }
      const StateId next =
          states_.step(top.state, space_.graph.next(RouteStates::pose(top.state), kActions[top.tried++]));
      if (depth_(next) == depth + 1 && !dead_ends_.contains(next)) path.push_back({next, 0, routes_});
    }
    return true;
  }

 private:
  struct Frame {
    StateId state;
    int tried;
    size_t routes_before;
  };

  bool place_presses(const std::vector<Frame>& path, const CoreSink& sink) const {
    std::vector<std::vector<size_t>> visits(space_.graph.light_count());
    for (size_t gap = 0; gap < path.size(); ++gap) {
      const int light = space_.graph.light_at(RouteStates::pose(path[gap].state));
      if (light >= 0) visits[light].push_back(gap);
    }
    for (std::vector<size_t> choice(visits.size());;) {
      Program core;
      for (size_t gap = 0; gap < path.size(); ++gap) {
        const int light = space_.graph.light_at(RouteStates::pose(path[gap].state));
        if (light >= 0 && visits[light][choice[light]] == gap) core.routines[0] += Block::press;
        if (gap + 1 < path.size()) core.routines[0] += kActions[path[gap].tried - 1];
      }
      if (!sink(core)) return false;
      size_t light = 0;
      while (light < choice.size() && ++choice[light] == visits[light].size()) choice[light++] = 0;
      if (light == choice.size()) return true;
    }
  }

  const SearchSpace& space_;
  RouteStates& states_;
  std::function<int(StateId)> depth_;
  int length_;
  size_t routes_ = 0;
  std::unordered_set<StateId> dead_ends_;
};

}  // namespace

bool RouteSearch::run(int size, const CoreSink& sink) {
  const PoseGraph& graph = space_.graph;
  int longest = size - graph.light_count();
  while (longest > too_short_ && space_.slots.cost(longest + graph.light_count()) > size) --longest;
  if (longest <= too_short_ || longest < graph.light_count() - 1) return true;
  if (!tour_) tour_.emplace(space_);

  RouteStates states(space_);
  const StateId start = states.step(0, graph.start());
  int shortest = -1;
  int next_possible = kUnreachable;  // the least bound among the states that were dropped
  size_t examined = 0;
  const StateGraph search(start, [&](StateId state, int depth, std::vector<StateId>& successors) {
    if (++examined % 4096 == 0) deadline_.check();
    if (examined * 64 + states.bytes() > kMostBytes) throw LimitReached{Stop::memory_limit};
    if (shortest < 0 && states.unvisited(state) == 0) shortest = depth;
    if (shortest >= 0) return;
    for (const Block action : kActions) {
      const int to = graph.next(RouteStates::pose(state), action);
      if (to == RouteStates::pose(state)) continue;
      const int unvisited = states.unvisited(state) - (states.is_news(state, to) ? 1 : 0);
      const int bound = depth + 1 + std::max(unvisited, tour_->actions(states.reach_at(state, to)));
      if (bound <= longest) {
        successors.push_back(states.step(state, to));
      } else {
        next_possible = std::min(next_possible, bound);
      }
    }
  });
  if (shortest < 0) {
    too_short_ = next_possible - 1;
    return true;
  }
  return RouteWalk(space_, states, [&](StateId state) { return search.depth(state); }, shortest).run(start, sink);
}

}  // namespace lightproof

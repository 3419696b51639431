#include "proofs/lights_out/position_graph.hpp"

#include "model/state_graph.hpp"

namespace lightproof::lights_out {

std::vector<int> fewest_clicks_by_position(const LightsBoard& board) {
  std::vector<StateId> clicks(board.cells());
  for (int cell = 0; cell < board.cells(); ++cell) {
    for (const int toggled : board.toggled_by(cell)) clicks[cell] |= StateId{1} << toggled;
  }
  // A click undoes itself, so the way back from all off is as long as the way there.
  std::vector<int> fewest(size_t{1} << board.cells(), -1);
  const StateGraph search(0, [&](StateId position, int depth, std::vector<StateId>& successors) {
    fewest[position] = depth;
    for (const StateId click : clicks) successors.push_back(position ^ click);
  });
  return fewest;
}

}  // namespace lightproof::lights_out

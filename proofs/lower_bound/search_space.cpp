#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {
namespace {

std::vector<Turn> shortest_turns(const Level& level, Ties ties) {
  const bool left = level.offers('L');
  const bool right = level.offers('R');
  std::vector<Turn> turns = {{"", 0}};
  if (left) turns.push_back({"L", 3});
  if (right) turns.push_back({"R", 1});
  if (left) turns.push_back({"LL", 2});
  if (right && (!left || ties == Ties::keep)) turns.push_back({"RR", 2});
  if (left != right) turns.push_back(left ? Turn{"LLL", 1} : Turn{"RRR", 3});
  return turns;
}

}  // namespace

SearchSpace::SearchSpace(const Level& searched, Ties tie_policy)
    : level(searched),
      ties(tie_policy),
      slots(level),
      graph(level),
      watched(graph),
      rules(slots.procedures() > 0 ? find_rewrite_rules(level, graph, ties) : std::vector<RewriteRule>{}),
      words(level, rules),
      turns(shortest_turns(level, ties)) {}

}  // namespace lightproof

#include "proofs/lower_bound/search_space.hpp"

namespace lightproof {

SearchSpace::SearchSpace(const Level& searched, Ties tie_policy)
    : level(searched),
      ties(tie_policy),
      slots(level.rules),
      graph(level),
      watched(graph),
      rules(level.rules.procedures() > 0 || level.rules.repeats() ? find_rewrite_rules(level, graph, ties)
                                                                  : std::vector<RewriteRule>{}),
      words(level.rules, rules),
      turns(shortest_turns(level.rules, ties)) {}

}  // namespace lightproof

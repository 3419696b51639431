#include "proofs/lower_bound/pruning/rewrite_rules.hpp"

#include <algorithm>
#include <map>

namespace lightproof {
namespace {

// What a word does from each reachable pose.
struct Effect {
  Blocks word;
  std::vector<int> ends;
  std::vector<int> gaps;  // equal numbers for gaps that are always on the same light
};

bool gaps_carry_over(const Effect& from, const Effect& to) {
  auto gap = to.gaps.begin();
  return std::ranges::all_of(from.gaps, [&](int lights) {
    gap = std::find(gap, to.gaps.end(), lights);
    return gap != to.gaps.end();
  });
}

}  // namespace

std::vector<RewriteRule> find_rewrite_rules(const Level& level, const PoseGraph& graph, Ties ties) {
  std::map<std::vector<int>, int> gap_numbers;
  const auto add_gap = [&](Effect& effect) {
    std::vector<int> lights = effect.ends;
    for (int& entry : lights) entry = graph.light_at(entry);
    effect.gaps.push_back(gap_numbers.emplace(std::move(lights), gap_numbers.size()).first->second);
  };
  std::vector<Effect> kept(1);
  for (int pose = 0; pose < graph.size(); ++pose) {
    if (graph.reachable(pose)) kept[0].ends.push_back(pose);
  }
  add_gap(kept[0]);

  std::vector<RewriteRule> rules;
  for (size_t i = 0; i < kept.size() && kept[i].word.size() < kLongestRule; ++i) {
    for (const Block block : {Block::forward, Block::jump, Block::left, Block::right}) {
      Effect effect = kept[i];
      effect.word += block;
      const auto applies = [&](const RewriteRule& rule) { return effect.word.ends_with(rule.from); };
      if (!level.rules.offers(block) || std::ranges::any_of(rules, applies)) continue;
      for (int& pose : effect.ends) pose = graph.next(pose, block);
      add_gap(effect);
      const auto equal = std::ranges::find_if(kept, [&](const Effect& earlier) {
        return (ties == Ties::drop || earlier.word.size() < effect.word.size()) && earlier.ends == effect.ends &&
               gaps_carry_over(effect, earlier);
      });
      if (equal == kept.end()) {
        kept.push_back(std::move(effect));
      } else {
        rules.push_back({effect.word, equal->word});
      }
    }
  }
  if (level.has_elevators()) {
    std::erase_if(rules, [](const RewriteRule& rule) {
      return !std::ranges::all_of(rule.from + rule.to, is_turn) && (rule.from.size() > 1 || !rule.to.empty());
    });
  }
  return rules;
}

}  // namespace lightproof

#include "proofs/lower_bound/pruning/lead_ins.hpp"

#include "model/state_graph.hpp"

namespace lightproof {

std::vector<LeadIn> find_lead_ins(const SearchSpace& space, const EffectTables& tables, bool has_helper, int longest) {
  const Reach start = space.watched.standing(space.graph.start());
  if (longest == 0) return {{start, {}}};
  constexpr StateId kOneCall = StateId{1} << 32;
  std::vector<LeadIn> lead_ins;
  lead_ins.reserve(64);
  const StateGraph search(start, [&](StateId state, int depth, std::vector<StateId>& successors) {
    const auto reach = static_cast<Reach>(state);
    lead_ins.push_back({reach, {depth, 0, static_cast<int>(state / kOneCall)}});
    if (depth == longest) return;
    for (int letter = 1; letter < kHelperLetter + (has_helper ? 1 : 0); ++letter) {
      const StateId calls = state - reach + (letter == kHelperLetter ? kOneCall : 0);
      const StateId next = calls + followed_by(reach, tables.letter(letter)[pose_of(reach)]);
      if (next != state) successors.push_back(next);
    }
  });
  return lead_ins;
}

}  // namespace lightproof

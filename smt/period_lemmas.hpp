// Z3's proofs of the period theorems, for every map size and body length. docs/periods.md says how they fit together.
#pragma once

#include <string>
#include <vector>

namespace lightproof::smt {

enum class NetTurn { none, quarter, half };  // of one period; a quarter may be to either side

enum class Lemma { eight_area, position_repeats, narrow_grids, twelve, half_turn, zero_turn };

// Each query comes with a false variant under the same hypotheses, so that contradictory ones cannot pass for a proof.
struct Query {
  std::string name;
  bool proved = false;
  bool variant_refuted = false;

  bool sound() const { return proved && variant_refuted; }
};

// All the queries that the lemma rests on.
std::vector<Query> prove_lemma(Lemma lemma);

}  // namespace lightproof::smt

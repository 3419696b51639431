// Where MAIN can be when it first calls the body. This does not depend on the body, so it is searched once a helper.
//
// Lead-ins that end in the same state with as many calls of the helper can go on in the same ways, so the shortest
// stands for all.
#pragma once

#include <vector>

#include "proofs/lower_bound/kernels/effect_tables.hpp"
#include "proofs/lower_bound/pruning/main_budget.hpp"

namespace lightproof {

struct LeadIn {
  Reach reach = 0;
  MainCounts main;
};

// Shortest first.
std::vector<LeadIn> find_lead_ins(const SearchSpace& space, const EffectTables& tables, bool has_helper, int longest);

}  // namespace lightproof

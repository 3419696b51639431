// Searches cores block by block. So it serves any number of procedures and, with the Xs in place, elevators; only
// repeats are not for it.
#pragma once

#include "proofs/lower_bound/cores/core_writer.hpp"

namespace lightproof {

class CoreSearch : public Engine {
 public:
  CoreSearch(const Search& search, CoreScope scope)
      : search_(search),
        scope_(scope),
        walker_(search.space.level, search.space.graph,
                scope.routes_first ? LightRule::sticky : search.space.level.rules.lights),
        openings_(search.space.level.rules, walker_, search.space.ties) {}

  Coverage search(int size) override;

 private:
  Search search_;
  CoreScope scope_;
  Walker walker_;
  Openings openings_;
};

}  // namespace lightproof

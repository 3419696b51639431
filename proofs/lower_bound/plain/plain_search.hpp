// Plays every program in the simulator. It serves every level, prunes nothing and does not rely on smaller sizes, so it
// is the reference for the other engines.
#pragma once

#include "proofs/lower_bound/engine.hpp"

namespace lightproof {

class PlainSearch : public Engine {
 public:
  explicit PlainSearch(const Search& search) : search_(search) {}
  Coverage search(int size) override;

 private:
  Search search_;
};

}  // namespace lightproof

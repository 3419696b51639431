// A helper whose skeleton is one block adds no route to a loop.
//
// Write it out, and the result is the skeleton of a loop without a helper that fits the size before. If none of those
// visited all watched lights, no loop with such a helper does.
#pragma once

#include <optional>

#include "model/cases.hpp"

namespace lightproof {

class ShortHelpers {
 public:
  // After each size: whether it was searched whole, and no loop without a helper visited all watched lights.
  void note_size(bool no_plain_loop) { no_plain_loop_ = no_plain_loop_.value_or(true) && no_plain_loop; }

  bool close(const Case& one) const {
    return no_plain_loop_.value_or(false) && one.shape == Shape::loop && one.helper == 1;
  }

 private:
  std::optional<bool> no_plain_loop_;  // at any size so far, as a later one may pass over their cases
};

}  // namespace lightproof

#pragma once

#include <stdexcept>

namespace lightproof {

// Two parts of this product contradict each other: a bug.
class Disagreement : public std::logic_error {
  using std::logic_error::logic_error;
};

}  // namespace lightproof

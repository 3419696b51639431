// All that the `lights-out` command tells about a board.
#pragma once

#include <optional>
#include <vector>

#include "proofs/lights_out/explanation.hpp"
#include "proofs/lights_out/solve.hpp"

namespace lightproof::lights_out {

inline constexpr std::int64_t kMostShownCells = 1'000'000;  // in one pattern

struct Request {
  Options options;
  bool list_all = false;
  bool explain = false;
};

// Patterns are by cell, and left out where they are too large to show.
struct Findings {
  Answer answer;
  std::optional<Bits> clicks;
  std::optional<Bits> witness;             // cells that each click meets evenly and the lights oddly
  std::optional<std::vector<Bits>> quiet;  // a basis of the patterns of clicks that change nothing
  std::optional<std::vector<Bits>> all;    // every solution
  std::optional<Explanation> explanation;
};

// Throws InputError, before any long work, if the list or the explanation is past its limit.
Findings examine(const LightsBoard& board, const Request& request);

}  // namespace lightproof::lights_out

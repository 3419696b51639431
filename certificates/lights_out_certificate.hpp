// A Lights Out certificate, as docs/lights-out.md defines it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/lights_board.hpp"

namespace lightproof {

enum class LightsOutClaim { solvable, between, fewest, unsolvable };

struct LightsOutCertificate {
  LightsOutClaim claim = LightsOutClaim::solvable;
  std::int64_t clicks = 0;
  Bits seed;  // of the solution, or of the parity witness
  std::vector<Bits> kernel;
  std::optional<int> tail_from;  // if the cells are split into four classes
  std::int64_t at_least = 0;     // with `between`
};

std::string certificate_text(const LightsBoard& board, const LightsOutCertificate& certificate);

}  // namespace lightproof

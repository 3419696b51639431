#pragma once

#include <optional>
#include <string>
#include <vector>

#include "certificates/lights_out_certificate.hpp"
#include "model/board_targets.hpp"
#include "proofs/lights_out/linear_system.hpp"
#include "proofs/lights_out/progress.hpp"

namespace lightproof::lights_out {

inline constexpr double kDefaultSeconds = 60;

struct Options {
  bool minimise = true;
  bool cross_check = true;           // on small boards
  double seconds = kDefaultSeconds;  // a proof of the minimum is attempted only if it should take less
  Effort effort;
};

struct Answer {
  Seeds seeds;  // its solution is the best found
  std::int64_t clicks = 0;
  bool minimal = false;
  std::optional<std::int64_t> at_least;  // if it is not minimal, the clicks that every solution is proved to have
  std::optional<int> tail_from;
  std::vector<std::string> confirmed_by;
  std::optional<Bits> witness;  // of an unsolvable board: the seed of a set of cells, as parity_witness gives it
};

// What settled it: "parity", "only-solution", "all-solutions-scored", "class-pairs", or "chase" if it is not minimal.
std::string_view method_name(const Answer& answer);

// Every solution is replayed first. Throws Disagreement if that or a cross-check fails.
Answer solve(const LightsBoard& board, const Options& options = {});
Answer solve(const LightsBoard& board, const Seeds& seeds, const Options& options);

// By cell, a basis of the patterns of clicks that change no light.
std::vector<Bits> quiet_patterns(const LightsBoard& board, const Seeds& seeds);

// By cell, lightest first. Throws InputError if there are too many to list.
std::vector<Bits> all_solutions(const LightsBoard& board, const Seeds& seeds);

LightsOutCertificate certificate_for(const LightsBoard& board, const Answer& answer);

}  // namespace lightproof::lights_out

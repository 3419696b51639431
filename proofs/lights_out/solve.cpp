#include "proofs/lights_out/solve.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/disagreement.hpp"
#include "base/input_error.hpp"
#include "proofs/lights_out/chase.hpp"
#include "proofs/lights_out/fewest_clicks.hpp"
#include "proofs/lights_out/position_graph.hpp"
#include "smt/lights_out.hpp"

namespace lightproof::lights_out {
namespace {

constexpr std::int64_t kMostCellsForZ3 = 49;
constexpr std::int64_t kMostCellsForAllPositions = 16;
constexpr std::int64_t kMostCellsToMinimise = 1 << 24;
constexpr std::int64_t kMostKernelBits = 1 << 30;
constexpr double kOperationsPerSecond = 1e9;  // cautious, and fixed so that verdicts do not vary by machine
constexpr size_t kLargestListedNullity = 16;
constexpr std::int64_t kMostCheckedUnknowns = 8192;

void minimise(const LightsBoard& board, const Options& options, Answer& answer) {
  Seeds& seeds = answer.seeds;
  if (board.cells() > kMostCellsToMinimise ||
      board.cells() * static_cast<std::int64_t>(seeds.nullity) > kMostKernelBits)
    return;
  const Fewest fewest =
      fewest_clicks(board, pattern_of(board, *seeds.solution, Lights::as_given), quiet_patterns(board, seeds),
                    options.seconds * kOperationsPerSecond, options.effort);
  seeds.solution = fewest.pattern.slice(0, seed_size(board));
  answer.minimal = fewest.minimal;
  answer.at_least = fewest.at_least;
  answer.tail_from = fewest.tail_from;
}

void cross_check(const LightsBoard& board, const Deadline& deadline, Answer& answer) {
  const bool solved = answer.seeds.solution.has_value();
  const auto confirm = [&](const char* who, std::optional<bool> agrees) {
    if (agrees == false) throw Disagreement(fmt::format("{} contradicts the chase on this board", who));
    if (agrees) answer.confirmed_by.emplace_back(who);
  };
  if (board.cells() <= kMostCellsForZ3) {
    const int most = solved ? static_cast<int>(answer.clicks) : static_cast<int>(board.cells());
    const std::optional<bool> within = smt::can_put_out(board, most, deadline);
    const std::optional<bool> fewer = solved && answer.minimal ? smt::can_put_out(board, most - 1, deadline) : false;
    confirm("Z3", within && fewer ? std::optional(*within == solved && !*fewer) : std::nullopt);
  }
  if (board.cells() <= kMostCellsForAllPositions) {
    const int fewest = fewest_clicks_by_position(board)[board.lights().words[0]];
    confirm("a search of all positions",
            !solved ? fewest < 0 : fewest >= 0 && (answer.minimal ? fewest == answer.clicks : fewest <= answer.clicks));
  }
}

}  // namespace

std::vector<Bits> quiet_patterns(const LightsBoard& board, const Seeds& seeds) {
  std::vector<Bits> patterns(seeds.nullity);
  for (size_t i = 0; i < seeds.nullity; ++i) patterns[i] = pattern_of(board, seeds.kernel(i), Lights::all_off);
  return patterns;
}

std::string_view method_name(const Answer& answer) {
  if (answer.witness) return "parity";
  if (!answer.minimal) return "chase";
  return answer.seeds.nullity == 0 ? "only-solution" : answer.tail_from ? "class-pairs" : "all-solutions-scored";
}

Answer solve(const LightsBoard& board, const Options& options) { return solve(board, solve_seeds(board), options); }

Answer solve(const LightsBoard& board, const Seeds& seeds, const Options& options) {
  Answer answer = {seeds};
  if (answer.seeds.solution) {
    answer.minimal = answer.seeds.nullity == 0;
    if (options.minimise && !answer.minimal) minimise(board, options, answer);
    const auto count = [&](int, const Bits& row) { answer.clicks += row.count(); };
    if (chase(board, *answer.seeds.solution, Lights::as_given, count).count() != 0)
      throw Disagreement("the solution leaves lights on");
  } else {
    answer.witness = parity_witness(board, seeds);
  }
  if (options.cross_check) cross_check(board, options.effort.deadline, answer);
  return answer;
}

std::vector<Bits> all_solutions(const LightsBoard& board, const Seeds& seeds) {
  if (!seeds.solution) return {};
  if (seeds.nullity > kLargestListedNullity || board.cells() << seeds.nullity > 100'000'000) {
    throw InputError(
        fmt::format("the 2^{} solutions are past the limit for a list: 2^{} of them, and 100,000,000 cells in all",
                    seeds.nullity, kLargestListedNullity));
  }
  const std::vector<Bits> kernel = quiet_patterns(board, seeds);
  std::vector<Bits> all = {pattern_of(board, *seeds.solution, Lights::as_given)};
  for (size_t choice = 1; choice < size_t{1} << kernel.size(); ++choice)
    all.push_back(with_choice(all[0], kernel, choice));
  std::ranges::stable_sort(all, {}, &Bits::count);
  return all;
}

LightsOutCertificate certificate_for(const LightsBoard& board, const Answer& answer) {
  const Seeds& seeds = answer.seeds;
  if (!seeds.solution) return {LightsOutClaim::unsolvable, 0, *answer.witness};
  // The checker finds the rank with a chase for each unknown, and turns the board so that they are fewest.
  const auto unknowns =
      static_cast<std::int64_t>(std::min(seed_size(board), seed_size({board.height, board.width, board.torus})));
  const bool checkable = unknowns <= kMostCheckedUnknowns && unknowns * board.cells() <= kMostCheckedUnknowns << 26;
  if (!(answer.minimal || answer.at_least) || !checkable)
    return {LightsOutClaim::solvable, answer.clicks, *seeds.solution};
  LightsOutCertificate certificate = {LightsOutClaim::fewest, answer.clicks, *seeds.solution, {}, answer.tail_from};
  if (answer.at_least)
    std::tie(certificate.claim, certificate.at_least) = std::pair(LightsOutClaim::between, *answer.at_least);
  for (size_t i = 0; i < seeds.nullity; ++i) certificate.kernel.push_back(seeds.kernel(i));
  return certificate;
}

}  // namespace lightproof::lights_out

#include "proofs/lower_bound/certifying/cross_check.hpp"

namespace lightproof {

smt::ProveOptions z3_options(const Level& level, const CertifyOptions& options) {
  const std::uint64_t budget = options.smt_budget.value_or(smt::default_budget(level));
  return {.max_blocks = options.search.max_blocks,
          .deadline = options.search.deadline,
          .threads = options.search.threads,
          .budget = options.cross_check == CrossCheck::full ? smt::kNoBudget : budget,
          .most_megabytes = options.smt_megabytes,
          .known = options.search.known,
          .progress = options.smt_progress,
          .ruled_out = options.smt_ruled_out,
          .direct = options.smt_direct};
}

std::optional<Verdict> cross_check(const Level& level, Verdict& searched, const CertifyOptions& options) {
  if (options.cross_check == CrossCheck::off || (level.has_elevators() && searched.obstacle != Obstacle::none))
    return {};
  Verdict by_z3 = smt::prove(level, z3_options(level, options)).verdict;
  reconcile(level, searched, by_z3);
  return by_z3;
}

void reconcile(const Level& level, Verdict& searched, Verdict by_z3) {
  if (searched.program) by_z3.offer(level, *searched.program);
  if (by_z3.program) searched.offer(level, *by_z3.program);
  if (searched.status() != Status::bounded) searched.stop = Stop::none;
}

}  // namespace lightproof

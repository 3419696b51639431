#include "proofs/lower_bound/cases/skeleton_search.hpp"

#include "proofs/upper_bound/likely_loops.hpp"

namespace lightproof {
namespace {

// Smaller sizes take milliseconds: every shard does them whole, and nobody saves them.
constexpr double kLeastWorkToSave = 1 << 19;
constexpr double kLeastWorkToGuess = 1 << 21;
constexpr int kCloseEnough = 4;              // from there, annealing finds nothing that the search does not
constexpr int kLargestSizeWithCases = 1000;  // as in the checker; it bounds the depth of recursion

}  // namespace

SkeletonSearch::SkeletonSearch(const Search& search)
    : search_(search),
      routes_(search.space, search.options.deadline),
      sizes_(search.space, kernels_for(vector_path_named(search.options.vector_path)), search.options.deadline,
             search.options.threads),
      annealing_(search.space, search.options.deadline, search.options.threads) {}

std::optional<Program> SkeletonSearch::guess(int size, const std::optional<Program>& best) {
  const double work = work_at(search_.space, size);
  int below_best = best ? best->blocks() - 1 : kLargestNumber;
  std::optional<Program> core;
  // Before the last size that is wanted, a larger winner would spare nothing.
  if (work >= kLeastWorkToGuess && size < search_.options.max_blocks)
    core = likely_winner(search_.space, sizes_, size, below_best);
  if (core) below_best = search_.space.slots.cost(*core) - 1;
  if (below_best >= size + kCloseEnough) {
    if (std::optional<Program> annealed = annealing_.before_size(work, below_best)) core = std::move(annealed);
  }
  return core ? std::optional(search_.space.slots.fit(*core)) : std::nullopt;
}

Coverage SkeletonSearch::search(int size) {
  const SolveOptions& options = search_.options;
  const double began = options.deadline.elapsed();
  const bool route_won = !routes_.run(size, [&](const Program& core) { return search_.winners.add_core(core, size); });
  if (route_won) return Coverage::whole;
  const double routes_done = options.deadline.elapsed();

  const bool large = work_at(search_.space, size) >= kLeastWorkToSave;
  FinishedCases* const journal = large ? options.journal : nullptr;
  const LookAhead ahead(search_.space, size, large ? largest_of_use(size) : size, sizes_);
  const auto [cases, coverage] = open_cases(size, ahead, journal);
  double planned = 0;
  for (const PlannedCase& plan : cases) planned += plan.work;
  double done = 0;
  const SizeResult result = sizes_.run(cases, size, [&](const PlannedCase& plan, int closed_up_to) {
    if (closed_up_to > size) closed_ahead_.note(plan, closed_up_to);
    for (int closed = size; journal && closed <= closed_up_to; ++closed) journal->record(closed, plan.name());
    done += plan.work;
    if (options.progress) options.progress(size, done / planned);
  });
  pace_.note(done, options.deadline.elapsed() - routes_done, routes_done - began);
  short_helpers_.note_size(!journal && result.counts.plain_loops == 0);
  search_.counts.frames += result.counts.frames;
  search_.counts.skeletons += result.counts.skeletons;
  for (const Program& core : result.cores) search_.winners.add_core(core, size);
  if (result.larger) search_.counts.verdict.offer(search_.space.level, search_.space.slots.fit(*result.larger));
  if (result.stop != Stop::none) throw LimitReached{result.stop};
  return coverage;
}

int SkeletonSearch::largest_of_use(int size) const {
  const std::optional<Program>& best = search_.counts.verdict.program;
  if (search_.winners.wants_all()) return size;
  return best ? std::max(size, best->blocks() - 1) : kLargestNumber;
}

SkeletonSearch::OpenCases SkeletonSearch::open_cases(int size, const LookAhead& ahead, FinishedCases* journal) {
  const Shard& shard = search_.options.shard;
  OpenCases open;
  int dealt = 0;
  for (PlannedCase& plan : split_into_cases(search_.space, size)) {
    if (size > kLargestSizeWithCases) throw LimitReached{Stop::memory_limit};
    const bool ours = dealt++ % shard.count == shard.index - 1;
    if (short_helpers_.close(plan.one) || closed_ahead_.closes(plan, size)) continue;
    plan.size = ahead.size_for(plan);
    // A case with a larger winner is searched again, so that a resumed run finds the same programs.
    if (journal && journal->holds(plan.size, plan.name())) {
      closed_ahead_.note(plan, plan.size);
    } else if (ours || !journal) {
      open.ours.push_back(std::move(plan));
    } else {
      open.coverage = Coverage::shard;
    }
  }
  return open;
}

}  // namespace lightproof

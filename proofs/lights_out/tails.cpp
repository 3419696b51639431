#include "proofs/lights_out/tails.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/workers.hpp"

namespace lightproof::lights_out {
namespace {

constexpr std::uint64_t kBlocksInARound = 1 << 15;
constexpr std::uint64_t kBlocksAtOnce = 16;

// Keeps the first `keep`, so the result does not depend on the order in which they were found.
void cut_to(Tail& tail, size_t keep) {
  if (tail.best.size() <= keep) return;
  const auto cut = tail.best.begin() + static_cast<std::ptrdiff_t>(keep);
  std::ranges::nth_element(tail.best, cut, comes_first);
  tail.complete_from = std::max(tail.complete_from, cut->score + 1);
  tail.best.resize(keep);
}

void scan_up_to(std::uint64_t end, const BlockScorer& scorer, const TailRequest& request, Progress::Scan& scan,
                const Run& run) {
  Tail& tail = scan.tail;
  std::mutex mutex;
  std::atomic<std::uint64_t> next = scan.blocks_done;
  std::atomic<int> least = tail.complete_from - 1;
  run_workers(end > kBlocksAtOnce ? run.threads() : 1, [&](int) {
    BlockScorer score = scorer;  // NOLINT(misc-const-correctness): it holds scratch space, so each thread has its own
    std::vector<Scored> found;
    for (std::uint64_t first = 0; (first = next.fetch_add(kBlocksAtOnce)) < end;) {
      run.deadline().check();
      for (std::uint64_t block = first; block < std::min(first + kBlocksAtOnce, end); ++block) {
        if (!request.skips || !request.skips(block)) score(block, least, found);
        if (found.empty()) continue;
        const std::scoped_lock lock(mutex);
        tail.best.insert(tail.best.end(), found.begin(), found.end());
        found.clear();
        if (tail.best.size() > request.keep * 3 / 2) cut_to(tail, request.keep);
        least = tail.complete_from - 1;
      }
    }
  });
  scan.blocks_done = end;
}

}  // namespace

bool comes_first(const Scored& a, const Scored& b) {
  return a.score != b.score ? a.score > b.score : a.choice < b.choice;
}

Tail best_scores(const CellClass& one, const Bits& solution, const TailRequest& request, Run& run) {
  Progress::Scan& scan = run.progress.scans[fmt::format("{}, best {}", request.name, request.keep)];
  Tail& tail = scan.tail;
  // A round that a limit cut short is done again.
  std::erase_if(tail.best, [&](const Scored& entry) { return entry.choice >> kBlockBits >= scan.blocks_done; });
  const BlockScorer scorer = block_scorer(one, solution);
  const std::uint64_t blocks = std::max<std::uint64_t>(1, Choice{1} << one.seen.size() >> kBlockBits);
  while (scan.blocks_done < blocks) {
    scan_up_to(std::min(blocks, scan.blocks_done + kBlocksInARound), scorer, request, scan, run);
    run.round_done(static_cast<double>(scan.blocks_done) / static_cast<double>(blocks));
  }
  cut_to(tail, request.keep);
  std::ranges::sort(tail.best, comes_first);
  return tail;
}

}  // namespace lightproof::lights_out

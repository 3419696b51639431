#include "proofs/upper_bound/annealing.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <random>

#include "base/workers.hpp"
#include "proofs/upper_bound/near_miss.hpp"

namespace lightproof {
namespace {

constexpr std::uint64_t kStepsPerChain = 5'000'000;  // about 15 ms
constexpr double kLeastWork = 4e7;                   // a smaller size is searched in a fraction of a second
constexpr double kMostChains = 2000;
constexpr int kLongestDraft = 40;

class Annealer {
 public:
  Annealer(const SearchSpace& space, NearMiss& near_miss, std::uint64_t seed)
      : space_(space), near_miss_(near_miss), random_(seed) {
    for (const Block block : space.level.rules.offered()) {
      if (!is_call(block)) actions_ += block;
    }
  }

  // The shortest winner that it meets among those that cost at most `limit`.
  std::optional<Program> run(int limit) {
    const bool has_helper = space_.level.rules.procedures() >= 2;
    const Blocks press = {Block::press};
    Draft draft = {{Blocks(), press, has_helper ? press : Blocks()},
                   random_() % 2 == 0 && space_.level.rules.recursion};
    // Chains differ in how hot they run, as levels differ in what suits them.
    const double heat = (random_() % 2 == 0 ? 0.1 : 0.2) * std::sqrt(space_.graph.light_count());
    std::optional<Program> best;
    double energy = kUnreachable;
    for (const std::uint64_t end = near_miss_.steps() + kStepsPerChain;
         near_miss_.steps() < end && tries_++ < kStepsPerChain / 20;) {
      Draft next = draft;
      do {
        mutate(next);
      } while (random_() % 3 == 0);
      const int closing = next.loops ? 1 : 0;
      const auto length = [&](int routine) { return static_cast<int>(next.routines[routine].size()); };
      const int cost = space_.slots.cost(length(0) + closing, length(1) + closing, length(2));
      if (cost > kLongestDraft || length(1) == 0) continue;
      const double miss = near_miss_.measure(next);
      if (miss == 0 && cost <= limit) {
        best = next.core();
        limit = cost - 1;
      }
      const double next_energy = miss + 0.2 * heat * cost;
      if (next_energy - energy > -heat * std::log(std::generate_canonical<double, 32>(random_))) continue;
      draft = std::move(next);
      energy = next_energy;
    }
    return best;
  }

 private:
  void mutate(Draft& draft) {
    const int routine = static_cast<int>(random_() % (std::min(space_.level.rules.procedures(), 2) + 1));
    Blocks& blocks = draft.routines[routine];
    Blocks choices = actions_;
    if (routine == kMain && !draft.loops) choices.append(2, kBodyCall);
    if (routine != kHelper && space_.level.rules.procedures() >= 2) choices.append(2, kHelperCall);
    const Block block = choices[random_() % choices.size()];
    const size_t at = random_() % (blocks.size() + 1);
    const auto kind = at == blocks.size() ? 0 : random_() % 4;
    if (kind == 0) blocks.insert(at, 1, block);
    if (kind == 1) blocks.erase(at, 1);
    if (kind == 2) blocks[at] = block;
    if (kind == 3) std::swap(blocks[at], blocks[(at + 1) % blocks.size()]);
  }

  const SearchSpace& space_;
  NearMiss& near_miss_;
  std::mt19937 random_;
  Blocks actions_;
  std::uint64_t tries_ = 0;
};

}  // namespace

std::optional<Program> Annealing::before_size(double work, int limit) {
  if (work < kLeastWork) return {};
  // A few percent of the size's time.
  const auto chains = static_cast<size_t>(std::min(kMostChains, 0.07 * work / kStepsPerChain));
  std::vector<std::optional<Program>> found(chains);
  std::atomic<size_t> next = 0;
  run_workers(threads_, [&](int) {
    NearMiss near_miss(space_);
    for (size_t chain = 0; !deadline_.reached() && (chain = next++) < chains;) {
      found[chain] = Annealer(space_, near_miss, chains_run_ + chain).run(limit);
    }
  });
  chains_run_ += chains;
  std::erase(found, std::nullopt);
  if (found.empty()) return {};
  return std::ranges::min(found, {}, [&](const auto& core) { return space_.slots.cost(*core); });
}

}  // namespace lightproof

#include "smt/prove.hpp"

#include "proofs/lower_bound/solve.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(Z3, ProvesTheEasierOptimaWithinTheDefaultBudget) {
  for (const char* name :
       {"1-1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "2-1", "2-2", "2-3", "3-1", "3-2", "3-4"}) {
    const Level level = load_level(std::string("codehour:") + name);
    const Verdict verdict = smt::prove(level, {.budget = smt::kDefaultBudget}).verdict;
    EXPECT_EQ(verdict.status(), Status::optimal) << name;
    EXPECT_EQ(verdict.lower_bound, solve(level).verdict.lower_bound) << name;
  }
}

TEST(Z3, GivesEveryPlantedOptimum) {
  for (const Planted& planted : planted_levels()) {
    const Verdict verdict = smt::prove(planted.level, {.threads = 1}).verdict;
    EXPECT_EQ(verdict.status(), Status::optimal) << planted.level.name;
    EXPECT_EQ(verdict.lower_bound, planted.blocks) << planted.level.name;
  }
}

TEST(Z3, AgreesWithBothSearchesOnRandomLevels) {
  std::mt19937 random(6);
  for (int round = 0; round < 250 / kStride; ++round) {
    const Level level = round % 2 == 0 ? random_small_level(random) : random_won_level(random, 8, 4).level;
    SCOPED_TRACE(level_text(level));
    const Verdict by_z3 = smt::prove(level, {.max_blocks = 8, .threads = 1}).verdict;
    const Verdict searched = solve(level, {.max_blocks = 8}).verdict;
    EXPECT_EQ(std::pair(by_z3.unsolvable, by_z3.lower_bound), std::pair(searched.unsolvable, searched.lower_bound));
    const Reference reference = search_without_pruning(level, 2e4);
    EXPECT_EQ(!reference.optimal.empty(), !by_z3.unsolvable && by_z3.lower_bound <= reference.searched);
  }
}

TEST(Z3, ABudgetGivesTheSameBoundOnAnyThreads) {
  const Level level = load_level("codehour:2-6");
  const smt::Proof whole = smt::prove(level, {.max_blocks = 7, .threads = 1});
  for (const int threads : {1, 2, 5}) {
    const Verdict enough = smt::prove(level, {.threads = threads, .budget = whole.effort + 1}).verdict;
    EXPECT_EQ(std::tuple(enough.lower_bound, enough.stop), std::tuple(8, Stop::budget));
    EXPECT_EQ(smt::prove(level, {.threads = threads, .budget = whole.effort}).verdict.lower_bound, 7);
  }
}

TEST(Z3, EachLimitEndsWithABound) {
  const Level level = load_level("codehour:2-4");
  const std::atomic<bool> pressed = true;
  const std::map<Stop, smt::ProveOptions> limits = {{Stop::time_limit, {.deadline = Deadline(0.2)}},
                                                    {Stop::interrupt, {.deadline = Deadline({}, &pressed)}},
                                                    {Stop::memory_limit, {.most_megabytes = 1}},
                                                    {Stop::budget, {.budget = 1000}}};
  for (const auto& [stop, options] : limits) {
    const Verdict verdict = smt::prove(level, options).verdict;
    EXPECT_EQ(verdict.stop, stop);
    EXPECT_EQ(verdict.status(), Status::bounded);
    EXPECT_LT(verdict.lower_bound, 14);
  }
}

// Ten pigeons in nine holes take far more work than the budget below.
TEST(Z3, KeepsABudgetThatIsLargerThanItCanCount) {
  constexpr std::uint32_t kSlice = 20'000;
  constexpr std::uint64_t kBudget = 10 * kSlice;
  smt::Cnf cnf;
  std::vector<std::vector<smt::Literal>> holes(9);
  for (size_t pigeon = 0; pigeon <= holes.size(); ++pigeon) {
    std::vector<smt::Literal> somewhere(holes.size());
    for (size_t hole = 0; hole < holes.size(); ++hole) somewhere[hole] = holes[hole].emplace_back(cnf.fresh());
    cnf.add(somewhere);
  }
  for (const auto& hole : holes) cnf.at_most_one(hole);
  smt::Z3Solver solver(kSlice);
  EXPECT_EQ(solver.check(cnf, kBudget), smt::Answer::unknown);
  EXPECT_GE(solver.effort(), kBudget);
  EXPECT_LT(solver.effort(), kBudget + kSlice);
}

}  // namespace
}  // namespace lightproof::tests

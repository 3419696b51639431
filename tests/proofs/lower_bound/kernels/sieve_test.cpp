#include "proofs/lower_bound/cases/case_search.hpp"
#include "proofs/lower_bound/cases/case_split.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// Without orbits or rings, and without the bound on finishing.
size_t skeletons_without_sieve(const SearchSpace& space, const Case& one, int size) {
  EffectTables tables(space, kernels_for(VectorPath::portable));
  const Deadline never;
  MainSearch search(space, tables, never);
  size_t count = 0;
  for (const Blocks& words : space.words.prefixes(one, one.helper + one.body)) {
    if (one.shape == Shape::loop && std::ranges::all_of(words.substr(one.helper), is_turn)) continue;
    tables.set_helper(words.substr(0, one.helper));
    const MainBudget budget(space, one, size, static_cast<int>(std::ranges::count(words, kHelperCall)));
    search.run(words.substr(one.helper), budget, {}, [&](const Blocks&) { return ++count > 0; });
  }
  return count;
}

size_t skeletons_with_sieve(const SearchSpace& space, const Case& whole, int size, const VectorKernels& kernels) {
  const Deadline never;
  size_t count = 0;
  for (const PlannedCase& plan : split_into_cases(space, size)) {
    if (std::tie(plan.one.shape, plan.one.helper, plan.one.body) != std::tie(whole.shape, whole.helper, whole.body))
      continue;
    count += CaseSearch(space, kernels, never).run(plan, [](const Program&) { return true; }).skeletons;
  }
  return count;
}

// Each path with the rings always first and never, since which pays depends on the level.
std::map<std::string, VectorKernels> every_choice_of_kernels() {
  std::map<std::string, VectorKernels> all = {{"plainest", kernels_for(VectorPath::portable)}};
  all["plainest"].rings = plainest_ring_kernel();
  for (const VectorPath path : vector_paths()) {
    const std::string name(vector_path_name(path));
    all[name] = all[name + " without rings"] = kernels_for(path);
    all[name].rings.cost = [](int) { return 0; };
    all[name + " without rings"].rings.cost = [](int) { return kLargestNumber; };
  }
  return all;
}

TEST(Sieve, LosesNoSkeletonOnAnyVectorPath) {
  std::mt19937 random(3);
  const std::map<std::string, VectorKernels> all_kernels = every_choice_of_kernels();
  size_t total = 0;
  for (int round = 0; round < 40 / kStride; ++round) {
    const int size = round % 5 == 4 ? 10 : 9;
    const Level level = random_won_level(random, size, 3 + round * 3 % 13).level;
    const SearchSpace space(level, Ties::drop);
    for (const Case& one : cases_for_checkers(space, size)) {
      ASSERT_TRUE(one.prefix.empty());
      const size_t expected = skeletons_without_sieve(space, one, size);
      total += expected;
      for (const auto& [name, kernels] : all_kernels) {
        ASSERT_EQ(skeletons_with_sieve(space, one, size, kernels), expected) << name << " " << case_text(one) << "\n"
                                                                             << level_text(level);
      }
    }
  }
  EXPECT_GT(total, 1000);
}

TEST(Sieve, LosesNoLoopThatLeavesTheTilesWhichRingsFollow) {
  constexpr int kSide = 20;
  constexpr int kSize = 9;
  std::mt19937 random(5);
  size_t total = 0;
  for (int round = 0; round < (SANITIZED ? 1 : 4); ++round) {
    std::string text = "start: 1 2 E\ngrid:\n";
    for (int tile = 0; tile < kSide * kSide; ++tile) {
      const bool light = tile == kSide * kSide - 1 || (round % 2 == 1 && tile == kSide - 1);
      text += light ? "0*" : tile > 3 * kSide && random() % 12 == 0 ? "1" : "0";
      text += tile % kSide == kSide - 1 ? "\n" : " ";
    }
    const Level level = parse_level(text, "far corner");
    const SearchSpace space(level, Ties::drop);
    for (const Case& one : cases_for_checkers(space, kSize)) {
      if (one.shape != Shape::loop) continue;
      const size_t expected = skeletons_without_sieve(space, one, kSize);
      total += expected;
      for (const auto& [name, kernels] : every_choice_of_kernels())
        ASSERT_EQ(skeletons_with_sieve(space, one, kSize, kernels), expected) << name << "\n" << text;
    }
  }
  EXPECT_GT(total, 10);
}

// How far to look ahead is judged by these counts, and shards on different processors must agree on that.
TEST(Sieve, LeavesTheSameBodiesWithRingsAndWithout) {
  std::mt19937 random(6);
  const Deadline never;
  size_t total = 0;
  for (int round = 0; round < 12 / kStride; ++round) {
    const Level level = random_won_level(random, 9, 4 + round).level;
    const SearchSpace space(level, Ties::drop);
    std::set<std::pair<size_t, size_t>> frames_and_bodies;
    for (const auto& [name, kernels] : every_choice_of_kernels()) {
      CaseSearch search(space, kernels, never);
      SearchCounts counts;
      for (const PlannedCase& plan : split_into_cases(space, 9))
        counts += search.run(plan, [](const Program&) { return true; });
      frames_and_bodies.emplace(counts.frames, counts.bodies);
      total += counts.bodies;
    }
    EXPECT_EQ(frames_and_bodies.size(), 1) << level_text(level);
  }
  EXPECT_GT(total, 100);
}

TEST(Sieve, OneBlockHelpersVisitNoMoreThanPlainLoopsOneSizeDown) {
  std::mt19937 random(4);
  int applied = 0;
  for (int round = 0; round < 300 / kStride; ++round) {
    const Level level = random_won_level(random, 9, 5).level;
    const SearchSpace space(level, Ties::drop);
    const auto loops = [&](int helper, int size) {
      size_t count = 0;
      for (const Case& one : cases_for_checkers(space, size)) {
        if (one.shape == Shape::loop && one.helper == helper) count += skeletons_without_sieve(space, one, size);
      }
      return count;
    };
    const int size = 6 + round % 3;
    if (loops(0, size - 1) > 0) continue;
    ++applied;
    EXPECT_EQ(loops(1, size), 0) << level_text(level);
  }
  EXPECT_GT(applied, 20 / kStride);
}

}  // namespace
}  // namespace lightproof::tests

// The engines for the other games' rules, against the plain search, labelled cases and each other.
#include "proofs/lower_bound/cores/core_search.hpp"
#include "proofs/lower_bound/repeats/count_search.hpp"
#include "proofs/lower_bound/repeats/last_items.hpp"
#include "tests/support/rule_samples.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// All that one engine finds at one size.
template <class One, class... Arguments>
std::vector<Program> found_by(const Level& level, int size, Ties ties, Arguments... arguments) {
  const SearchSpace space(level, ties);
  const SolveOptions options;
  Solution solution;
  Winners winners(space, options.deadline, solution.verdict);
  EXPECT_EQ(One({space, options, winners, solution}, arguments...).search(size), Coverage::whole);
  return winners.list();
}

TEST(Engines, GiveEachLabelledOptimum) {
  const std::vector<RuleCase> cases = rule_cases("rules.jsonl");
  EXPECT_EQ(cases.size() * kStride, 200);
  for (const auto& [level, blocks, program] : cases) {
    SCOPED_TRACE(level.name);
    EXPECT_EQ(bounds_text(solve(level).verdict), std::to_string(blocks));
    EXPECT_THAT(solve(level, {.list_all = true}).all.value(), Contains(program));
    if (blocks > (SANITIZED ? 5 : 6)) continue;
    EXPECT_EQ(bounds_text(solve(level, {.plain = true}).verdict), std::to_string(blocks));
  }
}

TEST(Engines, NeedAThirdProcedureWhereOneWasPlanted) {
  for (auto [level, blocks, program] : rule_cases("many-procedures.jsonl", SANITIZED ? 15 : 1)) {
    const Verdict verdict = solve(level).verdict;
    EXPECT_EQ(verdict.status(), Status::optimal);
    EXPECT_LE(verdict.lower_bound, blocks) << level.name;
    level.rules.most_procedures = 2;
    EXPECT_GT(solve(level, {.max_blocks = verdict.lower_bound}).verdict.lower_bound, verdict.lower_bound);
  }
}

TEST(PlainSearch, ListsWhatTryingEveryStringLists) {
  std::mt19937 random(2);
  size_t listed = 0;
  for (int round = 0; round < 100 / kStride; ++round) {
    const Level level = random_small_level(random);
    const Reference reference = search_without_pruning(level, 5e4);
    const Solution plain = solve(level, {.max_blocks = reference.searched, .list_all = true, .plain = true});
    EXPECT_EQ(plain.all.value_or(std::vector<Program>()), reference.optimal) << level_text(level);
    listed += reference.optimal.size();
  }
  EXPECT_GT(listed * kStride, 50);
}

class EachKind : public ::testing::TestWithParam<Kind> {};
INSTANTIATE_TEST_SUITE_P(Engines, EachKind, ::testing::ValuesIn(kKinds),
                         [](const auto& test) { return kind_name(test.param); });

TEST_P(EachKind, ListsWhatThePlainSearchLists) {
  std::mt19937 random(3);
  int deep = 0;
  for (int round = 0; round < 120 / kStride / (SANITIZED ? 2 : 1); ++round) {
    const Level level = random_won_level(random, GetParam(), 6 + round % 2, 3 + round % 3, 2 + round % 2).level;
    SCOPED_TRACE(level_text(level));
    const Solution plain = solve(level, {.max_blocks = 6 + (round % 8 == 1 ? 1 : 0), .list_all = true, .plain = true});
    const int searched = plain.verdict.lower_bound - (plain.all ? 0 : 1);
    EXPECT_EQ(solve(level, {.max_blocks = searched}).verdict.lower_bound, plain.verdict.lower_bound);
    EXPECT_EQ(solve(level, {.max_blocks = searched, .list_all = true}).all, plain.all);
    if (plain.all && searched >= 5) ++deep;
  }
  EXPECT_GT(deep, SANITIZED ? 1 : 20);
}

TEST_P(EachKind, ListsTheNearlyOptimalThatThePlainSearchLists) {
  std::mt19937 random(4);
  size_t longer = 0;
  for (int round = 0; round < 30 / kStride; ++round) {
    const Level level = random_won_level(random, GetParam(), 6, 3, 3).level;
    const int optimum = solve(level).verdict.lower_bound;
    const SolveOptions options = {.list_all = true, .within = std::min(2, (SANITIZED ? 5 : 6) - std::min(optimum, 5))};
    const std::vector<Program> listed = solve(level, options).all.value();
    if (optimum == 6) continue;
    EXPECT_EQ(listed, solve(level, {.list_all = true, .within = options.within, .plain = true}).all)
        << level_text(level);
    longer += std::ranges::count_if(listed, [&](const Program& one) { return one.blocks() > optimum; });
  }
  EXPECT_GE(longer, SANITIZED ? 0 : 100);
}

TEST(Within, ListsTheRoutesThatThePlainSearchListsAndReachesLongOnes) {
  std::mt19937 random(10);
  size_t listed = 0;
  for (int round = 0; round < 60 / kStride; ++round) {
    Level level = random_small_level(random);
    level.rules.slots = {SANITIZED ? 6 : 8};
    const std::vector<Program> programs = solve(level, {.list_all = true, .within = 3}).all.value();
    EXPECT_EQ(programs, solve(level, {.list_all = true, .within = 3, .plain = true}).all) << level_text(level);
    listed += programs.size();
  }
  EXPECT_GT(listed * kStride, 1000);
  Level row = parse_level("procedures: 0\nstart: 0 0 E\ngrid:\n0*");
  row.tiles.insert(row.tiles.begin(), 40, {0});
  row.width = 41;
  // One more block is an X that does nothing, a blocked move, or a turn at the end.
  EXPECT_EQ(solve(row, {.list_all = true, .within = 1}).all->size(), 1 + 40 + 41 + 1 + 2);
}

TEST_P(EachKind, NeverCutsOffAPlantedWinnerAtAnyThreadCount) {
  std::mt19937 random(5);
  const int blocks = GetParam() == Kind::repeats_and_elevators ? 7 : GetParam() == Kind::repeats ? 8 : 11;
  for (int round = 0; round < 60 / kStride / kStride; ++round) {
    const auto [level, program] = random_won_level(random, GetParam(), blocks, 5 + round % 3, 7);
    const Solution two = solve(level, {.threads = 2});
    EXPECT_LE(two.verdict.lower_bound, program.blocks()) << level_text(level);
    const Solution one = solve(level, {.threads = 1});
    EXPECT_EQ(one.verdict.program, two.verdict.program);
    EXPECT_EQ(one.runs, two.runs);
  }
}

// No core with three procedures is small enough for the plain search, but the writer's own cuts can be switched off.
TEST(CoreSearch, ListsWithItsCutsWhatItDoesWithout) {
  std::mt19937 random(6);
  int with_three = 0;
  for (const char* text : {"1/22L1/333/FX", "1/2L21/33F/FX", "11L1/222/33/FX", "1/221/33L/44/FX", "L1/22L1/33F/FX"}) {
    for (int round = 0; round < (SANITIZED ? 1 : 4); ++round) {
      Rules rules = {.commands = BlockSet(blocks_of("FLX1234")), .most_procedures = 4};
      if (round % 2 == 1) rules.slots = {4, 4, 3, 3, 2};
      const Level level = level_won_by(random, parse_program(text), rules, 9 + round);
      const Solution fast = solve(level, {.list_all = true});
      EXPECT_EQ(solve(level).verdict.lower_bound, fast.verdict.lower_bound);
      if (SANITIZED && fast.verdict.lower_bound > 9) continue;
      EXPECT_EQ(found_by<CoreSearch>(level, fast.verdict.lower_bound, Ties::keep, CoreScope{0, false}), fast.all)
          << level_text(level);
      with_three += std::ranges::any_of(*fast.all, [](const Program& one) { return one.procedures() > 2; }) ? 1 : 0;
    }
  }
  EXPECT_GE(with_three, SANITIZED ? 0 : 5);
}

TEST(CoreSearch, FindsAWinnerByRoutesWhereItDoesWithTheXsInPlace) {
  std::mt19937 random(11);
  int with_three = 0;
  for (const char* text : {"1/22L1/333/FX", "1/2221/33L3/XF", "1/22L21/3F3/XFL", "1/2L21/33F/FXF", "1/2X2X1/3L33/FF"}) {
    for (int round = 0; round < (SANITIZED ? 1 : 18); ++round) {
      Rules rules = {.commands = BlockSet(blocks_of("FLX123")), .most_procedures = 3};
      if (round % 3 == 2) rules.slots = {3, 5, 4, 3};
      const Level level = level_won_by(random, parse_program(text), rules, 9 + round % 6);
      const int optimum = solve(level, {.max_blocks = SANITIZED ? 9 : 12}).verdict.lower_bound;
      if (found_by<CoreSearch>(level, optimum, Ties::drop, CoreScope{3}).empty()) continue;
      EXPECT_FALSE(found_by<CoreSearch>(level, optimum, Ties::drop, CoreScope{3, true, true}).empty())
          << level_text(level);
      ++with_three;
    }
  }
  EXPECT_GE(with_three, SANITIZED ? 0 : 5);
}

TEST(RepeatSearch, AgreesWithPlayingEveryCountUpTo99) {
  std::mt19937 random(7);
  std::set<Relaxation> used;
  for (int round = 0; round < 60 / kStride; ++round) {
    const Level level = random_won_level(random, Kind::repeats, 6, 4 + round % 4, round % 2 == 0 ? 99 : 9).level;
    const Solution fast = solve(level);
    used.insert(fast.relaxation);
    for (int size = 1; size <= fast.verdict.lower_bound; ++size) {
      EXPECT_EQ(found_by<CountSearch>(level, size, Ties::drop, true).empty(), size < fast.verdict.lower_bound)
          << level_text(level);
    }
  }
  EXPECT_GE(used.size(), SANITIZED ? 1 : 3);
}

TEST(RepeatSearch, FindsTheSameOptimumWithNoRelaxationAndNoMemory) {
  std::mt19937 random(8);
  const Deadline never;
  for (int round = 0; round < 40 / kStride; ++round) {
    const Level level = random_won_level(random, Kind::repeats, 7, 3 + round % 10, 5).level;
    const SearchSpace space(level, Ties::drop);
    LastItems game(space, kernels_for(VectorPath::portable), Relaxation::none, 0);
    Program winner;
    for (int size = 1; winner.blocks() == 0 && size <= 7; ++size) {
      game.prepare(size, never);
      game.search(size, {}, never, [&](const Blocks& blocks) { return winner = {{blocks}}, false; });
    }
    EXPECT_TRUE(wins(level, winner));
    EXPECT_EQ(winner.blocks(), solve(level).verdict.lower_bound) << level_text(level);
  }
}

TEST(RepeatSearch, ReportsTheLeastCounts) {
  const Level level = parse_level("repeat: 99\nstart: 0 0 E\ngrid:\n0 0* 0* 0* 0* 0*");
  EXPECT_THAT(program_text(*solve(level).verdict.program), ::testing::AnyOf("5(FX)", "6(XF)"));
  EXPECT_EQ(solve(level, {.list_all = true}).all->size(), (99 - 4) + (99 - 5));
}

TEST(RepeatSearch, FollowsMoreLightsThanFitAWord) {
  Level level = {"wide", 40, 3, std::vector<Tile>(120, {0, true}), {0, 0, 1}, {.largest_count = 40}};
  for (int x = 0; x < 40; ++x) level.tiles[level.index(x, 2)] = {};
  const Verdict verdict = solve(level).verdict;
  EXPECT_EQ(verdict.status(), Status::optimal);
  EXPECT_LE(verdict.lower_bound, parse_program("2(39(XF)XRFR)").blocks());
  EXPECT_THAT(found_by<CountSearch>(level, std::min(verdict.lower_bound - 1, SANITIZED ? 4 : 5), Ties::drop, true),
              IsEmpty());
}

TEST(Elevators, ThatCannotBeBoardedOrLeftAreAnObstacle) {
  for (const char* row : {"0 4^ 0*", "0 0^ 6*"}) {
    EXPECT_EQ(solve(parse_level(std::string("start: 0 0 E\ngrid:\n") + row)).verdict.obstacle,
              Obstacle::unreachable_light);
  }
  EXPECT_EQ(solve(parse_level("procedures: 0\nstart: 0 0 E\ngrid:\n0 0^ 5*")).verdict.program, parse_program("FXXJX"));
}

TEST(Elevators, GiveABoundAndAWinnerAtALimit) {
  const Verdict verdict = solve(parse_level("start: 0 0 E\ngrid:\n0* 0^ 5* 1^ 4 3*"), {.max_blocks = 3}).verdict;
  EXPECT_EQ(verdict.lower_bound, 4);
  EXPECT_TRUE(verdict.program);
}

}  // namespace
}  // namespace lightproof::tests

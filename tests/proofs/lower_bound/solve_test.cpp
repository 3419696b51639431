#include "proofs/lower_bound/solve.hpp"

#include "base/vector_paths.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

std::vector<Program> all_optimal(const Level& level, const std::string& vector_path = "", int most = kLargestNumber) {
  return solve(level, {.max_blocks = most, .vector_path = vector_path, .list_all = true})
      .all.value_or(std::vector<Program>{});
}

TEST(Solve, FindsThePublishedOptimaOfCodeHour) {
  std::vector<int> optima;
  for (const Level& level : load_target("codehour")) {
    const Verdict verdict = solve(level).verdict;
    EXPECT_EQ(verdict.status(), Status::optimal);
    optima.push_back(verdict.lower_bound);
  }
  EXPECT_EQ(optima, (std::vector{3, 9, 6, 8, 11, 12, 12, 12, 7, 7, 10, 14, 10, 10, 4, 4, 8, 7, 10, 9}));
}

TEST(Solve, FindsTheKnownOptimaOfThe2008Game) {
  const std::vector<Level> levels = load_target("flash2008");
  const std::vector<int> optima = {3, 8, 9, 9, 9, 14, 9, 8, 9};
  for (size_t i = 0; i < optima.size(); i += SANITIZED ? 2 : 1)
    EXPECT_EQ(solve(levels[i]).verdict.lower_bound, optima[i]);
}

TEST(Solve, WorksAbove256Poses) {
  for (const VectorPath path : vector_paths()) {
    const std::vector<Program> programs = all_optimal(example("nine-by-nine"), std::string(vector_path_name(path)));
    EXPECT_THAT(programs, Contains(parse_program("1/FJJFJLX1"))) << vector_path_name(path);
  }
}

TEST(Solve, GivesEveryPlantedOptimumAndCount) {
  for (const Planted& planted : planted_levels()) {
    SCOPED_TRACE(planted.level.name);
    EXPECT_EQ(solve(planted.level).verdict.program->blocks(), planted.blocks);
    for (const VectorPath path : vector_paths()) {
      const std::vector<Program> programs = all_optimal(planted.level, std::string(vector_path_name(path)));
      EXPECT_EQ(programs.size(), planted.count) << vector_path_name(path);
      for (const std::string& text : planted.programs) EXPECT_THAT(programs, Contains(parse_program(text)));
    }
  }
}

TEST(Solve, ListsWhatASearchWithoutPruningLists) {
  std::mt19937 random(1);
  int solved = 0;
  for (int round = 0; round < 400 / kStride; ++round) {
    const Level level = round % 2 == 0 ? random_small_level(random) : random_won_level(random, 5 + round % 3, 3).level;
    SCOPED_TRACE(level_text(level));
    const Reference reference = search_without_pruning(level, 2e5);
    for (const VectorPath path : vector_paths()) {
      const std::string name(vector_path_name(path));
      EXPECT_EQ(all_optimal(level, name, reference.searched), reference.optimal) << name;
      const Verdict verdict = solve(level, {.max_blocks = reference.searched, .vector_path = name}).verdict;
      if (!verdict.unsolvable) {
        EXPECT_EQ(verdict.lower_bound, reference.searched + (reference.optimal.empty() ? 1 : 0)) << name;
      }
    }
    solved += reference.optimal.empty() ? 0 : 1;
  }
  EXPECT_GT(solved, 150 / kStride);
}

// These sizes are past a search without pruning, but a program that wins is a bound that no rule may cut off.
TEST(Solve, NeverClaimsMoreThanARandomWinnerHas) {
  std::mt19937 random(2);
  int tight = 0;
  for (int round = 0; round < 10000 / kStride; ++round) {
    const auto [level, program] = random_won_level(random, 7 + round % 5, 4 + round % 7);
    SCOPED_TRACE(level_text(level) + program_text(program));
    const std::string path(vector_path_name(vector_paths()[round % vector_paths().size()]));
    const Verdict verdict = solve(level, {.max_blocks = program.blocks(), .vector_path = path}).verdict;
    ASSERT_EQ(verdict.status(), Status::optimal);
    ASSERT_LE(verdict.lower_bound, program.blocks());
    if (verdict.lower_bound < program.blocks()) continue;
    ++tight;
    EXPECT_THAT(all_optimal(level, path), Contains(program));
  }
  EXPECT_GT(tight, 100 / kStride);
}

TEST(Solve, GivesTheSameAnswerAndCountsOnAnyThreadsAndPath) {
  const Level level = load_level(SANITIZED ? "codehour:2-6" : "codehour:2-4");
  const Solution alone = solve(level, {.threads = 1});
  for (const int threads : {2, 3, 7}) {
    for (const VectorPath path : vector_paths()) {
      const Solution shared = solve(level, {.threads = threads, .vector_path = std::string(vector_path_name(path))});
      EXPECT_EQ(std::tie(shared.verdict.program, shared.frames, shared.skeletons),
                std::tie(alone.verdict.program, alone.frames, alone.skeletons));
    }
  }
}

TEST(Solve, CountsTheFramesThatTheManualGives) {
  for (const auto& [name, frames] :
       std::map<std::string, int>{{"2-3", 2112}, {"2-5", 14114}, {"2-6", 12344}, {"3-5", 3586}}) {
    EXPECT_EQ(solve(load_level("codehour:" + name)).frames, frames) << name;
  }
}

TEST(Solve, ListsTheOptimalProgramsFromAVerdict) {
  for (const Planted& planted : planted_levels(7)) {
    EXPECT_EQ(optimal_programs(planted.level, solve(planted.level).verdict, {}), all_optimal(planted.level));
  }
}

TEST(Solve, GivesNoEstimateWhereTheSlotsStopTheProceduresGrowing) {
  for (Level level : load_targets({"flash2008:10", "codehour:2-6"})) {
    level.rules.slots = {200, 2, 0};
    const Solution solution = solve(level, {.max_blocks = SANITIZED ? 16 : 20});
    EXPECT_EQ(solution.verdict.stop, Stop::max_blocks);
    EXPECT_EQ(solution.next_size_seconds, std::nullopt);
  }
}

TEST(Solve, ALimitGivesABound) {
  const Level level = load_level("codehour:2-6");
  const Verdict capped = solve(level, {.max_blocks = 8}).verdict;
  EXPECT_EQ(std::tuple(capped.status(), capped.lower_bound, capped.stop),
            std::tuple(Status::bounded, 9, Stop::max_blocks));
  const Verdict late = solve(level, {.deadline = Deadline(0.0)}).verdict;
  EXPECT_EQ(std::tuple(late.status(), late.lower_bound, late.stop), std::tuple(Status::bounded, 1, Stop::time_limit));
}

TEST(Solve, SearchesOnlyBelowAKnownProgram) {
  const Level level = load_level("codehour:2-6");
  const Program known = parse_program("1/J22L1/RJXF");
  const Solution solution = solve(level, {.known = known});
  EXPECT_EQ(solution.verdict.program, known);
  EXPECT_EQ(solution.verdict.status(), Status::optimal);
  EXPECT_EQ(solution.frames, solve(level, {.max_blocks = 9}).frames);
  EXPECT_EQ(solve(level, {.known = parse_program("XX1/J22L1/RJXF")}).verdict.program->blocks(), 10);
  EXPECT_THAT(refusal([&] { solve(level, {.known = parse_program("FX")}); }), HasSubstr("does not win"));
}

TEST(Solve, KnowsWhenNothingWins) {
  for (const char* text :
       {"start: 0 0 E\ngrid:\n0 2*", "commands: F L\nstart: 0 0 E\ngrid:\n0*", "start: 1 0 E\ngrid:\n0* 2 0*",
        "commands: F X\nstart: 1 0 E\ngrid:\n0* 0 0", "slots: 2 2 0\nstart: 0 0 W\ngrid:\n0 0 0*"}) {
    EXPECT_EQ(solve(parse_level(text)).verdict.status(), Status::unsolvable) << text;
  }
}

}  // namespace
}  // namespace lightproof::tests

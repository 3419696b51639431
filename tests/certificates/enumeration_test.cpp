// One winner found can hide another that was cut off, so the fast checker must list every one that a naive search does.
#include <set>

#include "certificates/checker/certificate.hpp"
#include "tests/support/certificates.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

using Cores = std::set<checker::Program>;

enum class Cuts { usual, no_dead_ends, never_finishing, always_finishing };

// Without rewrite rules.
Cores listed_by_the_checker(const Level& level, int limit, Cuts cuts = Cuts::usual) {
  const std::string text = certificate_for(level, {limit + 1});
  checker::Reader reader(text);
  const checker::Level game = std::get<checker::Claim>(checker::read_head(reader)).level;
  const checker::Graph graph = checker::reachable_poses_are_closed(reader, game);
  const checker::Watch watch = checker::distances_are_exact(reader, game, graph);
  const checker::Skeletons skeletons(game);
  std::vector<checker::Case> cases;
  for (int helper = 0; helper < limit; ++helper) {
    for (int body = 1; helper + body < limit; ++body) {
      for (const bool loops : {false, true}) cases.push_back({{loops, helper, body}, ""});
    }
  }
  checker::Search search = {game, graph, skeletons, {game, graph, watch}, limit};
  if (cuts == Cuts::no_dead_ends) search.least_room_to_remember = limit + 1;
  if (cuts == Cuts::never_finishing) search.least_mains_for_finishing = HUGE_VAL;
  if (cuts == Cuts::always_finishing) search.least_mains_for_finishing = 0;
  Cores winners;
  for (const checker::Case& one : checker::tasks_of(cases, skeletons)) {
    checker::no_main_wins(search, one, [&](const checker::Program& core) { winners.insert(core); });
  }
  return winners;
}

bool has_the_form_of_a_core(const checker::Program& program) {
  const auto& [main, body, helper, third, fourth] = program;
  const auto calls = [](const std::string& routine, char call) { return std::ranges::count(routine, call); };
  const bool loops = main.ends_with('1') && body.ends_with('1') && calls(main + body, '1') == 2;
  const bool returns = calls(body, '1') == 0 && body.size() >= 2 && calls(main, '1') >= 2;
  const auto callers = calls(main + body, '2');
  return (loops || returns) && calls(helper, '1') + calls(helper, '2') == 0 &&
         (helper.empty() ? callers == 0 : helper.size() >= 2 && callers >= 2);
}

// Whether the core plainly holds something that could go or come earlier. These alone may be left out.
bool is_wasteful(const Level& level, const Program& core) {
  static const auto anywhere = ::testing::Matches(ContainsRegex("XXX|[LR]X|/X*1?(/|$)"));
  static const auto with_both_turns = ::testing::Matches(ContainsRegex("LR|RL|RR|LLL|[LR]$"));
  static const auto with_one_turn = ::testing::Matches(ContainsRegex("LLLL|RRRR|[LR]$"));
  const std::string main = letters_of(core.routines[0]);
  const bool both = level.rules.offers(Block::left) && level.rules.offers(Block::right);
  if (anywhere(program_text(core)) || (both ? with_both_turns(main) : with_one_turn(main))) return true;
  // A light that cannot be reached keeps the run going past its win.
  Level endless = level;
  endless.tiles.push_back({0, true});
  std::set<std::pair<int, int>> useful_presses;
  bool blocked = false;
  Pose before = level.start;
  simulate(endless, core, [&](const Step& step, const State& state) {
    const bool moves = step.block == Block::forward || step.block == Block::jump;
    blocked = blocked || (step.routine == 0 && moves && state.pose == before);
    before = state.pose;
    if (step.block == Block::press && level.tiles[level.index(before.x, before.y)].light) {
      useful_presses.emplace(step.routine, step.position);
    }
  });
  return blocked || std::ssize(useful_presses) < std::ranges::count(program_text(core), 'X');
}

Cores listed_naively(const Level& level, int limit) {
  Cores winners;
  for (int blocks = 1; blocks <= limit; ++blocks) {
    for (const Program& winner : all_winners(level, blocks)) {
      const checker::Program core = {letters_of(winner.routines[0]), letters_of(winner.routines[1]),
                                     letters_of(winner.routines[2])};
      if (has_the_form_of_a_core(core) && !is_wasteful(level, winner)) winners.insert(core);
    }
  }
  return winners;
}

TEST(CheckerEnumeration, ListsEveryWinningCoreThatANaiveSearchDoes) {
  const std::array<std::pair<const char*, int>, 5> rules = {
      {{"F L R J X 1", 6}, {"F L X 1 2", 7}, {"J R X 1 2", 7}, {"F X 1 2", 8}, {"F L X 1", 8}}};
  std::mt19937 random(5);
  std::map<std::string, int> kinds;
  for (size_t round = 0; round < 25 / kStride;) {
    const auto& [commands, limit] = rules[round % rules.size()];
    Level level = random_won_level(random, 5, 3).level;
    level.rules = parse_level(fmt::format("commands: {}\nlights: {}\n{}", commands,
                                          round % 4 == 3 ? "sticky" : "toggle", kTinyLevel))
                      .rules;
    if (solve(level, {.max_blocks = limit}).verdict.status() != Status::optimal) continue;
    ++round;
    const Cores listed = listed_by_the_checker(level, limit);
    for (const checker::Program& core : listed_naively(level, limit)) {
      ASSERT_TRUE(listed.contains(core)) << checker::program_text(core) << "\n" << level_text(level);
      ++kinds[std::string(core[1].ends_with('1') ? "loop" : "finite") + (core[2].empty() ? "" : " with helper")];
    }
  }
  EXPECT_EQ(kinds.size(), 4) << ::testing::PrintToString(kinds);
}

TEST(CheckerEnumeration, ListsTheSameWinnersWithoutCountingLetters) {
  std::mt19937 random(7);
  size_t finite = 0;
  for (int round = 0; round < 60 / kStride; ++round) {
    const Level level = random_won_level(random, 9, 4 + round % 3).level;
    const int limit = std::min(10, solve(level).verdict.lower_bound + 2);
    const Cores plain = listed_by_the_checker(level, limit, Cuts::never_finishing);
    ASSERT_EQ(listed_by_the_checker(level, limit, Cuts::always_finishing), plain) << level_text(level);
    finite += std::ranges::count_if(plain, [](const checker::Program& core) { return !core[1].ends_with('1'); });
  }
  EXPECT_GT(finite, 20);
}

// Dead ends recur only in MAINs that are too long for the naive search.
TEST(CheckerEnumeration, ListsTheSameWinnersWithoutDeadEnds) {
  std::mt19937 random(6);
  size_t winners = 0;
  for (int round = 0; round < 40 / kStride; ++round) {
    Level level = random_won_level(random, 9, 4).level;
    level.rules.slots = {12, 2, round % 2 * 2};
    const Verdict verdict = solve(level, {.max_blocks = 12}).verdict;
    if (verdict.status() != Status::optimal) continue;
    const Cores plain = listed_by_the_checker(level, verdict.lower_bound + 1, Cuts::no_dead_ends);
    ASSERT_EQ(listed_by_the_checker(level, verdict.lower_bound + 1), plain) << level_text(level);
    winners += plain.size();
  }
  EXPECT_GT(winners, 20);
}

}  // namespace
}  // namespace lightproof::tests

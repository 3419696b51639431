#include "model/core.hpp"
#include "tests/support/certificates.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

using WrongRule = std::function<bool(const Level&, const Program& core)>;

// Where a rule would discard every optimal core, hands the checker the certificate that such a prover would write.
void expect_lies_refused(const std::vector<Level>& levels, const WrongRule& keeps) {
  const Sandbox box;
  int lies = 0;
  for (const Level& level : levels) {
    const int optimum = solve(level).verdict.lower_bound;
    if (std::ranges::any_of(winning_cores(level, optimum), std::bind_front(keeps, level))) continue;
    ++lies;
    const Finished checked = box.check(certificate_for(level, {optimum + 1}));
    EXPECT_EQ(checked.code, 1) << level.name;
    EXPECT_THAT(checked.err, HasSubstr("wins with fewer blocks than claimed")) << level.name;
  }
  EXPECT_GT(lies, 0);
}

std::vector<Level> planted_with(const std::string& kind) {
  std::vector<Level> levels;
  for (const Planted& planted : planted_levels(1)) {
    if (std::ranges::count(planted.kinds, kind) > 0) levels.push_back(planted.level);
  }
  return levels;
}

bool lacks(const Program& core, const std::string& blocks) { return !program_text(core).contains(blocks); }

TEST(DishonestProver, WithACapOnPeriods) {
  expect_lies_refused(load_target("codehour:2-6"),
                      [](const Level& level, const Program& core) { return simulate(level, core).periods <= 20; });
}

TEST(DishonestProver, WithACapOnSteps) {
  expect_lies_refused(load_target("codehour:2-6"), [](const Level& level, const Program& core) {
    int steps = 0;
    simulate(level, core, [&](const Step&, const State&) { ++steps; });
    return steps <= 200;
  });
}

TEST(DishonestProver, ThatCallsEachProcedureTwice) {
  expect_lies_refused(planted_with("called-once"), [](const Level& level, const Program& core) {
    return Slots(level.rules).cost(core) == core.blocks();
  });
}

TEST(DishonestProver, ThatTakesTheProceduresAsInterchangeable) {
  expect_lies_refused(planted_with("second-procedure-calls-first"), [](const Level& level, const Program& core) {
    bool first_comes_first = false;
    Slots(level.rules).for_each_program(core, Slots(level.rules).cost(core), [&](const Program& program) {
      first_comes_first = !program.routines[2].contains(Block::call1);
      return !first_comes_first;
    });
    return first_comes_first;
  });
}

TEST(DishonestProver, ThatBansThreeEqualTurns) {
  expect_lies_refused(planted_with("three-turns"),
                      [](const Level&, const Program& core) { return lacks(core, "LLL") && lacks(core, "RRR"); });
}

TEST(DishonestProver, ThatBansTwoPresses) {
  expect_lies_refused(planted_with("double-light"),
                      [](const Level&, const Program& core) { return lacks(core, "XX"); });
}

TEST(DishonestProver, ThatJudgesAProcedureByItsNetToggles) {
  expect_lies_refused(planted_with("double-light"), [](const Level& level, const Program& core) {
    // A light that cannot be reached keeps the run going, and the others are looked at only between procedures.
    Level endless = level;
    endless.tiles.push_back({0, true});
    bool won = false;
    simulate(endless, core, [&](const Step& step, const State& state) {
      const bool between = step.routine == 0 || step.position + 1 == std::ssize(core.routines[step.routine]);
      won = won || (between && state.lit.count() == level.light_count());
    });
    return won;
  });
}

}  // namespace
}  // namespace lightproof::tests

#include "smt/encoding.hpp"

#include "proofs/lower_bound/solve.hpp"
#include "smt/prove.hpp"
#include "smt/z3_solver.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// Applies the symmetries that the encoding breaks: X before a turn, and LL for RR.
std::string in_normal_form(std::string routine, const Level& level) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [from, to] : {std::pair("LX", "XL"), std::pair("RX", "XR"),
                                   std::pair(level.rules.offers(Block::left) ? "RR" : "?", "LL")}) {
      if (!routine.contains(from)) continue;
      routine = replaced(routine, from, to);
      changed = true;
    }
  }
  return routine;
}

// Whether the formula has a model with exactly this core, at each stage of refinement.
std::vector<smt::Answer> answers_for(const Level& level, Program core, int size) {
  Program skeleton = core;
  for (Blocks& routine : skeleton.routines) std::erase(routine, Block::press);
  const int orbit = simulate(level, skeleton).periods;
  smt::Lengths lengths = {core.routines[1].ends_with(kBodyCall)};
  std::multiset<std::tuple<int, size_t, char>> letters;
  for (int routine = 0; routine < 3; ++routine) {
    if (lengths.loops && routine < 2) core.routines[routine].pop_back();
    for (const char block : in_normal_form(letters_of(core.routines[routine]), level)) {
      letters.emplace(routine, lengths.blocks[routine], block);
      lengths.blocks[routine] += block == 'X' ? 0 : 1;
    }
  }
  EXPECT_THAT(smt::lengths_within(level, size), Contains(lengths));
  const smt::Board board(level);
  smt::Encoding encoding(level, board, lengths);
  static smt::Z3Solver solver;
  solver.reset();
  std::vector<smt::Answer> answers;
  for (int stage = 0; stage < 4; ++stage) {
    if (stage == 2) encoding.require_win(size);
    encoding.unroll(std::array{orbit / 2, orbit, orbit, 2 * orbit + 1}[stage]);
    auto unspelt = letters;
    std::vector<smt::Literal> fixed;
    for (const auto& letter : encoding.spelling()) {
      const bool wanted = !unspelt.extract({letter.routine, letter.position, letter_of(letter.block)}).empty();
      if (letter.literal != smt::kTrue) fixed.push_back(wanted ? letter.literal : -letter.literal);
    }
    EXPECT_TRUE(stage < 2 || unspelt.empty());
    answers.push_back(solver.check(encoding.cnf(), smt::kNoBudget, fixed));
  }
  return answers;
}

void expect_model(const Level& level, const Program& core, int size) {
  EXPECT_THAT(answers_for(level, core, size), ::testing::Each(smt::Answer::sat))
      << level_text(level) << program_text(core);
}

TEST(Encoding, HasAModelForLongRunsAndWinsInsideAProcedure) {
  expect_model(load_level("codehour:2-6"), parse_program("1/J22L1/RJXF"), 10);
  expect_model(load_level("codehour:2-4"), parse_program("22R2R1/22L1/FXFX"), 14);
  expect_model(load_level("flash2008:12"), parse_program("221/R2X2R21/JXJFXJX"), 17);
  expect_model(load_level("flash2008:10"), parse_program("111RR1/2FR2J2/JFFFXL"), 18);
  expect_model(example("twelve"), parse_program("1/XXLFXLLF1"), 10);
  if (!SANITIZED) expect_model(example("nine-by-nine"), parse_program("1/FJJFJLX1"), 9);
}

TEST(Encoding, HasAModelForOptimalCoresOfEveryKind) {
  std::set<std::string> kinds;
  for (const Planted& planted : planted_levels()) {
    const std::vector<Program> cores = winning_cores(planted.level, planted.blocks);
    for (const Program& core : {cores.front(), cores.back()}) expect_model(planted.level, core, planted.blocks);
    kinds.insert(planted.kinds.begin(), planted.kinds.end());
  }
  EXPECT_GE(kinds.size(), SANITIZED ? 4 : 5);
}

TEST(Encoding, HasNoModelForALoserOrAboveTheSize) {
  const Level level = load_level("codehour:2-6");
  EXPECT_EQ(answers_for(level, parse_program("1/J22L1/RJFX"), 10).back(), smt::Answer::unsat);
  EXPECT_EQ(answers_for(level, parse_program("X1/J22L1/RJXF"), 10).back(), smt::Answer::unsat);
  EXPECT_EQ(answers_for(level, parse_program("X1/J22L1/RJXF"), 11).back(), smt::Answer::sat);
}

}  // namespace
}  // namespace lightproof::tests

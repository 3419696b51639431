// The Lean statement is about the game that the simulator plays.
#include "model/allowed.hpp"
#include "tests/support/rule_samples.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

using Statement = NeedsLean;

// Plays in both, and compares every step.
class Comparison {
 public:
  void add(const Level& level, const Program& program) {
    std::string trace = allows(level.rules, program) ? "allowed" : "refused";
    int blocks = 0;
    int calls = 0;
    const Playthrough run = simulate(level, program, [&](const Step& step, const State& state) {
      ++blocks;
      if (is_call(step.block)) ++calls;
      trace += fmt::format(" {},{},{},{},{},{}", state.pose.x, state.pose.y, state.pose.facing,
                           lights_text(level, state), calls, height_at(level, state, state.pose.x, state.pose.y));
    });
    ++outcomes[run.outcome];
    const std::string file = fmt::format("{}.level", expected_.size());
    box_.write(file, level_text(level));
    // A run that is over must not go on in the statement either.
    input_ += fmt::format("{} {} {}\n", file, program_text(program), blocks + (run.outcome == Outcome::loops ? 0 : 9));
    expected_.push_back(trace + (run.outcome == Outcome::wins ? " won" : ""));
  }

  void expect_agreement() const {
    box_.write("input", input_);
    const Finished traced = box_.run("statement-trace < input");
    const std::vector<Line> lines = content_lines(traced.out);
    ASSERT_EQ(lines.size(), expected_.size()) << traced.err;
    for (size_t i = 0; i < lines.size(); ++i) {
      ASSERT_EQ(lines[i].text, expected_[i]) << content_lines(input_)[i].text << "\n"
                                             << box_.read(fmt::format("{}.level", i));
    }
  }

  std::map<Outcome, int> outcomes;

 private:
  static std::string lights_text(const Level& level, const State& state) {
    std::string text;
    for (size_t tile = 0; tile < level.tiles.size(); ++tile) {
      if (level.tiles[tile].light) text += state.lit[tile] ? '1' : '0';
    }
    return text;
  }

  Sandbox box_;
  std::string input_;
  std::vector<std::string> expected_;
};

TEST_F(Statement, RunsAsTheSimulatorDoes) {
  Comparison comparison;
  std::mt19937 random(11);
  for (int round = 0; round < 1500 / kStride; ++round) {
    const Won won = random_won_level(random, 7 + round % 9, 3 + round % 5);
    comparison.add(won.level, won.program);
    // On another level the program mostly loses, and may be refused.
    comparison.add(random_small_level(random), won.program);
  }
  comparison.expect_agreement();
  for (const Outcome outcome : {Outcome::wins, Outcome::ends, Outcome::loops})
    EXPECT_GT(comparison.outcomes[outcome], 20 / kStride);
}

TEST_F(Statement, RunsAsTheSimulatorDoesUnderOtherRules) {
  Comparison comparison;
  std::mt19937 random(12);
  for (int round = 0; round < 500 / kStride; ++round) {
    const Won won = random_won_level(random, kKinds[round % kKinds.size()], 6 + round % 7, 3 + round % 3, 3);
    comparison.add(won.level, won.program);
    comparison.add(random_won_level(random, kKinds[random() % kKinds.size()], 6, 3).level, won.program);
  }
  comparison.expect_agreement();
  for (const Outcome outcome : {Outcome::wins, Outcome::ends, Outcome::loops})
    EXPECT_GT(comparison.outcomes[outcome], 20 / kStride);
}

}  // namespace
}  // namespace lightproof::tests

#include "proofs/lights_out/fewest_clicks.hpp"

#include "certificates/checker/lights_out/tails.hpp"
#include "proofs/lights_out/chase.hpp"
#include "proofs/lights_out/parity_classes.hpp"
#include "proofs/lights_out/saved_work.hpp"
#include "proofs/lights_out/solve.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

struct Coset {
  explicit Coset(const LightsBoard& board) {
    const lights_out::Seeds seeds = lights_out::solve_seeds(board);
    solution = pattern_of(board, seeds.solution.value(), lights_out::Lights::as_given);
    kernel = quiet_patterns(board, seeds);
  }

  Bits solution;
  std::vector<Bits> kernel;
};

TEST(FewestClicks, FourClassesAgreeWithTheWholeKernelUnderEachSymmetry) {
  std::mt19937 random(11);
  std::set<size_t> orders;
  for (int round = 0; round < 60 / kStride; ++round) {
    const int side = std::array{30, 32, 59, 62, 17, 30}[round % 6];
    const BoardKind kind = side == 17 ? BoardKind::torus : BoardKind::plane;
    const LightsBoard board = symmetric_board(random, side, kind, round % 5 % 3);
    const auto [solution, kernel] = Coset(board);
    const lights_out::Fewest split = lights_out::fewest_clicks(board, solution, kernel, 1e12, {});
    EXPECT_TRUE(split.minimal);
    EXPECT_TRUE(split.tail_from || side == 17);
    const lights_out::Effort effort;
    lights_out::Run run(effort, false);
    EXPECT_EQ(lights_out::score_of(split.pattern),
              best_scores({Bits(board.cells(), true), {}, kernel}, solution, {}, run).best[0].score);
    orders.insert(lights_out::symmetries_of(board).size());
  }
  EXPECT_GE(orders.size(), 3);
}

TEST(FewestClicks, TheTransformGivesEachChoiceItsScore) {
  std::mt19937 random(14);
  for (const size_t cells : {1500, 40'000}) {
    std::vector<Bits> vectors(20, Bits(cells));
    for (Bits& vector : vectors) {
      for (size_t cell = 0; cell < cells; ++cell) vector.flip(cell, random() % 2 == 0);
    }
    const lights_out::CellClass all = {Bits(cells, true), {}, {vectors.begin() + 1, vectors.end()}};
    std::vector<lights_out::Scored> every;
    std::vector<lights_out::Scored> high;
    const auto least = static_cast<int>(3 * std::sqrt(cells));
    block_scorer(all, vectors[0])(2, lights_out::kAnyScore, every);
    block_scorer(all, vectors[0])(2, least, high);
    ASSERT_EQ(every.size(), 1 << lights_out::kBlockBits);
    std::erase_if(every, [&](const lights_out::Scored& one) { return one.score < least; });
    EXPECT_EQ(high, every);
    EXPECT_GT(high.size(), 100);
    const lights_out::ChoiceScorer scorer(all, vectors[0]);
    for (const auto& [score, choice] : high) {
      EXPECT_EQ(lights_out::score_of(lights_out::with_choice(vectors[0], all.seen, choice)), score);
      EXPECT_EQ(scorer.score(choice), score);
    }
  }
}

// These boards' classes are large enough for blocks to be skipped.
TEST(FewestClicks, SymmetriesLoseNoHighScoreInTheSolverOrTheChecker) {
  for (const int side : SANITIZED ? std::vector{125} : std::vector{125, 126}) {
    const LightsBoard board = {side, side};
    const auto [solution, kernel] = Coset(board);
    const lights_out::Effort effort = {0};
    const auto listed = [&, &solution = solution, &kernel = kernel](std::ptrdiff_t symmetries) {
      const std::vector<lights_out::Symmetry> all = lights_out::symmetries_of(board);
      lights_out::ParityClasses classes({all.begin(), all.begin() + symmetries}, solution, kernel);
      lights_out::Run run(effort, false);
      classes.list_tails(run);
      return classes;
    };
    const lights_out::ParityClasses plain = listed(1);
    const lights_out::ParityClasses fast = listed(8);
    EXPECT_LT(fast.cost(), plain.cost() / 4);
    const int least = std::max(plain.complete_from(), fast.complete_from());
    std::vector<checker::lights_out::Bits> words(kernel.size());
    std::ranges::transform(kernel, words.begin(), &Bits::words);
    const auto width = static_cast<size_t>(side);
    checker::lights_out::Tails checked({width, width, false, {}, {Bits(width, true).words}}, solution.words, words, 4);
    checked.every_high_score_is_listed(least, 2);
    const auto scores = [&](const auto& entries) {
      std::vector<int> high;
      for (size_t i = 0; i < entries.size() && entries[i].score >= least; ++i) high.push_back(entries[i].score);
      return high;
    };
    for (size_t number = 0; number < 4; ++number) {
      EXPECT_THAT(scores(plain.tail(number).best), Not(IsEmpty()));
      EXPECT_EQ(scores(fast.tail(number).best), scores(plain.tail(number).best)) << side << " " << number;
      EXPECT_EQ(scores(checked.classes[number].tail), scores(plain.tail(number).best)) << side << " " << number;
    }
  }
}

TEST(FewestClicks, ARunThatIsBrokenOffAgainAndAgainEndsAsAnUnbrokenOne) {
  if (SANITIZED) GTEST_SKIP() << "a board that saves its work is too slow there";
  const LightsBoard board = {79, 79};
  const auto [solution, kernel] = Coset(board);
  const lights_out::Fewest unbroken = lights_out::fewest_clicks(board, solution, kernel, 1e12, {0});
  EXPECT_EQ(unbroken.pattern.count(), 2629);
  const Sandbox box;
  const Output file = Outputs().reserve(box / "a.work");
  lights_out::Fewest resumed;
  int runs = 0;
  for (; !resumed.minimal && runs < 20; ++runs) {
    std::atomic<bool> pressed = false;
    int rounds = 0;
    const lights_out::Effort effort = {0, Deadline({}, &pressed), [&](double) { pressed = ++rounds >= 1 << 2 * runs; },
                                       [&] { return lights_out::read_work(file, board); },
                                       [&](const lights_out::Progress& done) { write_work(file, board, done); }};
    resumed = lights_out::fewest_clicks(board, solution, kernel, 1e12, effort);
  }
  EXPECT_GE(runs, 3);
  EXPECT_EQ(std::tie(resumed.minimal, resumed.pattern, resumed.tail_from),
            std::tie(unbroken.minimal, unbroken.pattern, unbroken.tail_from));

  EXPECT_THAT(refusal([&] { lights_out::read_work(file, {95, 95}); }), HasSubstr("another board"));
  const std::string saved = box.read("a.work");
  box.write("a.work", saved.substr(0, saved.size() - 1));
  EXPECT_THAT(refusal([&] { lights_out::read_work(file, board); }), HasSubstr("damaged"));
  box.write("b.cert.work", "my notes");
  EXPECT_THAT(box.run("lightproof lights-out 79x79 --out b.cert").err, HasSubstr("not saved work"));
  box.write("b.cert.work", saved);
  EXPECT_EQ(box.run("lightproof lights-out 79x79 --out b.cert && lightproof-check b.cert").code, 0);
  EXPECT_THAT(box.list("."), Not(Contains("b.cert.work")));
}

}  // namespace
}  // namespace lightproof::tests

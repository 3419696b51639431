#include "proofs/lights_out/solve.hpp"

#include "base/files.hpp"
#include "proofs/lights_out/chase.hpp"
#include "proofs/lights_out/explanation.hpp"
#include "proofs/lights_out/position_graph.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

namespace lo = lights_out;

std::vector<std::vector<std::string>> reference_table(const std::string& name) {
  const std::string text = read_text_file(SOURCE_DIR "/tests/data/lights-out/" + name + ".tsv");
  std::vector<std::vector<std::string>> rows;
  for (const Line& line : content_lines(text)) {
    const auto words = split_words(line.text);
    if (line.number > 1) rows.emplace_back(words.begin(), words.end());
  }
  return rows;
}

TEST(LightsOut, GivesThePublishedFewestClicks) {
  for (const auto& row : reference_table("min_clicks")) {
    const int n = std::stoi(row[0]);
    if (n % kStride != 4 % kStride) continue;
    const lo::Answer answer = lo::solve({n, n});
    EXPECT_EQ(std::pair(answer.clicks, answer.minimal), std::pair(std::stol(row[1]), true)) << n;
    EXPECT_EQ(answer.confirmed_by.size(), n <= 4 ? 2 : n <= 7 ? 1 : 0) << n;
  }
}

TEST(LightsOut, GivesThePublishedNullities) {
  for (const bool torus : {false, true}) {
    for (const auto& row : reference_table(torus ? "torus_nullity" : "nullity")) {
      const int n = std::stoi(row[0]);
      if (n > (SANITIZED ? 60 : 400) && n != 24999) continue;
      EXPECT_EQ(lo::solve_seeds({n, n, torus}).nullity, std::stoul(row[1])) << n << " " << torus;
    }
  }
}

TEST(LightsOut, SolvesFlipsGames) {
  for (const auto& row : reference_table("flip")) {
    const lo::Answer answer = lo::solve(load_lights_board(row[0], false));
    EXPECT_EQ(std::tuple(answer.clicks, answer.minimal, answer.seeds.nullity),
              std::tuple(std::stol(row[1]), true, std::stoul(row[3])));
  }
}

TEST(LightsOut, PolynomialsAgreeWithElimination) {
  std::mt19937 random(9);
  for (int round = 0; round < 300 / kStride; ++round) {
    const int width = 1 + static_cast<int>(random() % 140);
    const LightsBoard board = random_board(random, width, round % 2 == 0 ? width : 1 + static_cast<int>(random() % 40),
                                           BoardKind::plane, round % 3 == 0);
    const lo::Seeds fast = lo::solve_seeds(board);
    const lo::Seeds plain = lo::solve_seeds_by_elimination(board);
    ASSERT_EQ(std::pair(fast.nullity, fast.solution.has_value()), std::pair(plain.nullity, plain.solution.has_value()));
    if (!fast.solution) continue;
    EXPECT_EQ(after_clicks(board, lo::pattern_of(board, *fast.solution, lo::Lights::as_given)).count(), 0);
  }
}

TEST(LightsOut, AgreesWithASearchOfAllPositions) {
  std::mt19937 random(10);
  for (const auto& [width, height] :
       {std::pair(3, 3), std::pair(4, 4), std::pair(2, 5), std::pair(5, 2), std::pair(1, 8)}) {
    for (const BoardKind kind : {BoardKind::plane, BoardKind::torus, BoardKind::matrix}) {
      LightsBoard board = random_board(random, width, height, kind, false);
      const std::vector<int> fewest = lo::fewest_clicks_by_position(board);
      for (size_t position = 0; position < fewest.size(); position += (1 + fewest.size() / 1000) * kStride) {
        Bits lights(board.cells());
        lights.words[0] = position;
        for (int y = 0; y < height; ++y) board.rows[y] = lights.slice(static_cast<size_t>(y) * width, width);
        const lo::Answer answer = lo::solve(board, {.cross_check = position % 1001 == 0});
        ASSERT_EQ(answer.seeds.solution ? answer.clicks : -1, fewest[position])
            << width << "x" << height << " " << position;
      }
    }
  }
}

TEST(LightsOut, ExplainsTheFiveByFiveBoard) {
  const lo::Explanation steps = lo::explain({5, 5});
  EXPECT_THAT((std::array{steps.clicks[4], steps.clicks[5], steps.clicks[6], steps.clicks[10]}),
              ElementsAre("E", "1+A+B", "1+A+B+C", "1+A+C"));
  std::vector<std::string> sums;
  sums.reserve(steps.equations.size());
  for (const auto& equation : steps.equations) sums.push_back(equation.sum);
  EXPECT_THAT(sums, ElementsAre("B+C+E", "1+A+B+C", "1+A+B+D+E", "1+C+D+E", "A+C+D"));
  EXPECT_THAT(steps.solved, ElementsAre("A = 1+E", "B = 1+D", "C = D+E"));
  const std::vector<Bits> all = lo::all_solutions({5, 5}, lo::solve_seeds({5, 5}));
  EXPECT_THAT(all, ::testing::AllOf(::testing::SizeIs(4), ::testing::Each(::testing::Property(&Bits::count, 15))));
  EXPECT_EQ(lo::count_up_to_symmetry({5, 5}, all), 1);
}

TEST(LightsOut, ExplanationsAgreeWithTheSolver) {
  std::mt19937 random(12);
  for (int round = 0; round < 120; ++round) {
    const LightsBoard board =
        random_board(random, 1 + round % 5, 1 + round / 5 % 5, static_cast<BoardKind>(round % 3), round % 2 == 0);
    const lo::Explanation steps = lo::explain(board);
    const lo::Seeds seeds = lo::solve_seeds(board);
    EXPECT_EQ(std::pair(steps.consistent, steps.free.size()), std::pair(seeds.solution.has_value(), seeds.nullity));
  }
}

TEST(LightsOutCommand, ReadsBoardsAsPeopleTypeThem) {
  const Sandbox box;
  for (const char* text :
       {"010\n111\n010\n", "\xEF\xBB\xBF. # .\r\n\r\n#\t#\t#\r\n. # .", "0,1,0\n1,1,1\n0,1,0\n,,\n",
        ",1,\n1,1,1\n,1,\n", "\t1\t\r\n1\t1\t1\r\n\t1\t", "-x-\nxXx\n-x-", ";;;\n;\"0\";1;0\n;1;1;1\n;0;1;0\n"}) {
    box.write("a.txt", text);
    EXPECT_THAT(box.run("lightproof lights-out a.txt --json").record()["pattern"], ElementsAre("000", "010", "000"))
        << text;
    EXPECT_EQ(box.run("lightproof lights-out a.txt --out a.cert && lightproof-check a.cert --board a.txt").code, 0)
        << text;
  }
  box.write("ragged.txt", "01\n011\n");
  box.write("stray.txt", "01\n0o\n");
  for (const auto& [argument, cause] :
       std::map<std::string, std::string>{{"ragged.txt", "ragged.txt:2: this row has 3 cells"},
                                          {"stray.txt", "stray.txt:2: stray character at 'o'"},
                                          {"2x1:f,", "grid has 0 digits"},
                                          {"2x1:g,c", "not hexadecimal"},
                                          {"2x1:f", "no comma"},
                                          {"5x5c#123", "random seed"},
                                          {"0x5", "from 1 to"},
                                          {"200001x1", "limit of 200000"},
                                          {"3000x3 --torus", "limit of 2048"},
                                          {"27x2 --explain", "26 unknowns"},
                                          {"39x39 --all", "past the limit"},
                                          {"20000x20000 --image a.png", "limit of 100,000,000"}}) {
    const Finished run = box.run("lightproof lights-out " + argument);
    EXPECT_EQ(run.code, 2) << argument;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST(LightsOutCommand, SaysWhatItHasNotProved) {
  const Sandbox box;
  const Finished far = box.run("lightproof lights-out 123x123 --json --out a.cert --image a.png");
  EXPECT_EQ(far.code, 3);
  EXPECT_EQ(far.record()["minimal"], false);
  EXPECT_THAT(box.read("a.cert"), HasSubstr("claim: solvable"));
  EXPECT_THAT(box.read("a.png"), StartsWith("\x89PNG"));
  const Finished any = box.run("lightproof lights-out 2000x999 --json --any");
  EXPECT_EQ(any.code, 0);
  EXPECT_FALSE(any.record().contains("pattern"));
  EXPECT_EQ(box.run("echo 10 > a.txt; lightproof lights-out a.txt").code, 1);
}

}  // namespace
}  // namespace lightproof::tests

#include "model/board_targets.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

Bits cells_of(const nlohmann::json& rows) {
  const std::string digits = fmt::to_string(fmt::join(rows.get<std::vector<std::string>>(), ""));
  Bits cells(digits.size());
  for (size_t cell = 0; cell < digits.size(); ++cell) cells.flip(cell, digits[cell] == '1');
  return cells;
}

TEST(LightsOutCommand, TakesAFolderWithALineAndACertificateForEachBoard) {
  const Sandbox box;
  box.write("boards/a.txt", "10\n");
  box.write("boards/b.csv", "1,,\n,1,\n,,1\n");
  box.write("boards/broken.txt", "1o\n");
  box.write("boards/c.txt", "2:edb7,8\n");
  const Finished run = box.run("lightproof lights-out boards 4x4 --out boards --image pictures");
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("broken.txt:1: stray character"));
  EXPECT_EQ(run.out,
            "a, 2x1: unsolvable (nullity 1). Parity witness: 11\n"
            "b, 3x3: solved in 3 clicks, the fewest possible. Nullity 0, so 1 solution.\n"
            "c, 2x2: solved in 3 clicks, the fewest possible. Nullity 0, so 1 solution.\n"
            "4x4: solved in 4 clicks, the fewest possible. Nullity 4, so 16 solutions.\n");
  EXPECT_THAT(box.list("pictures"), ElementsAre("4x4.png", "b.png", "c.png"));
  box.run("rm boards/broken.txt boards/4x4.cert");
  EXPECT_THAT(
      box.run("lightproof-check boards --board boards").out,
      EndsWith("total: 6 clicks in the optima of 2 boards, leaving out 1 with no proved optimum\ns VERIFIED\n"));
  const Finished again = box.run("lightproof lights-out boards --json --out boards");
  EXPECT_EQ(again.code, 1);
  EXPECT_EQ(again.records().at(2)["certificate"], "boards/c.cert");
}

TEST(LightsOutCommand, ReadsASheetsEmptyCellsAsOff) {
  const Sandbox box;
  box.write("a.csv", "1,,\n,,\n,,1\n");
  EXPECT_EQ(load_lights_board(box / "a.csv", false).lights().text(), "100000001");
  box.write("a.csv", "1,1,\n1,1,\n");
  EXPECT_THAT(refusal([&] { load_lights_board(box / "a.csv", false); }), HasSubstr("each row ends in a separator"));
}

TEST(LightsOutCommand, GivesATrueWitnessAndPatternsThatChangeNothing) {
  const Sandbox box;
  std::mt19937 random(16);
  int witnesses = 0;
  for (const auto& [side, torus] :
       {std::pair(4, false), std::pair(5, false), std::pair(9, false), std::pair(6, true)}) {
    const LightsBoard board = random_board(random, side, side, torus ? BoardKind::torus : BoardKind::plane, false);
    box.write("a.txt", fmt::to_string(fmt::join(board.rows_of(board.lights()), "\n")));
    const nlohmann::json found =
        box.run(fmt::format("lightproof lights-out a.txt --json {}", torus ? "--torus" : "")).record();
    EXPECT_EQ(found.at("quiet_patterns").size(), found.at("nullity").get<size_t>());
    for (const auto& quiet : found["quiet_patterns"]) {
      EXPECT_GT(cells_of(quiet).count(), 0);
      EXPECT_EQ(after_clicks(board, cells_of(quiet)), board.lights());
    }
    if (found["status"] == "solved") continue;
    ++witnesses;
    const Bits witness = cells_of(found.at("witness"));
    EXPECT_EQ(witness.overlap(board.lights()) % 2, 1);
    for (int click = 0; click < board.cells(); ++click) {
      EXPECT_EQ(std::ranges::count_if(board.toggled_by(click), [&](int cell) { return witness[cell]; }) % 2, 0);
    }
  }
  EXPECT_GE(witnesses, 2);
  box.write("a.txt", "10\n");
  EXPECT_THAT(box.run("lightproof lights-out a.txt").out,
              ContainsRegex("Quiet patterns.*\n  # #\n\nParity witness.*\n  # #\n"));
}

}  // namespace
}  // namespace lightproof::tests

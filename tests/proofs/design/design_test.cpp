#include "proofs/design/design.hpp"

#include "model/packs.hpp"
#include "proofs/lower_bound/solve.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

int fewest_periods(const Level& level, int blocks) {
  const Solution solution = solve(level, {.list_all = true});
  EXPECT_EQ(solution.verdict.lower_bound, blocks);
  int fewest = kLargestNumber;
  for (const Program& program : *solution.all) fewest = std::min(fewest, simulate(level, program).periods);
  return fewest;
}

TEST(Designs, ThePackHoldsWhatItPromises) {
  EXPECT_EQ(fewest_periods(load_level("designs:8x8"), 9), 225);
  EXPECT_EQ(fewest_periods(load_level("designs:9x9"), 9), 279);
  for (const auto& [name, text, periods] :
       {std::tuple("designs:article-8x8", "1/FFJFFLX1", 28), std::tuple("designs:article-9x9", "1/FJJFJLX1", 36)}) {
    const Level level = load_level(name);
    EXPECT_THAT(*solve(level, {.list_all = true}).all, Contains(parse_program(text)));
    EXPECT_EQ(simulate(level, parse_program(text)).periods, periods);
    EXPECT_EQ(fewest_periods(level, 9), 12);
  }
}

TEST(Designs, EachFilesCommandMakesItAgain) {
  const Sandbox box;
  for (const PackFile& file : pack_files()) {
    if (file.pack != "designs" || (SANITIZED && !file.name.starts_with("article"))) continue;
    const std::string_view made = content_lines(file.text)[1].text;
    EXPECT_EQ(box.run(std::string(made.substr(made.find("lightproof")))).code, 0);
    EXPECT_EQ(box.read("FILE"), file.text);
  }
}

TEST(Design, IsSymmetricOnRequestAndTheSameOnAnyThreads) {
  DesignOptions options = {.width = 5, .height = 5, .blocks = 7, .symmetric = true, .last_round = 4, .threads = 1};
  const Design design = design_level(options).value();
  EXPECT_EQ(fewest_periods(design.level, 7), design.periods);
  for (int tile = 0; tile < 25; ++tile) EXPECT_EQ(design.level.tiles[tile], design.level.tile(4 - tile / 5, tile % 5));
  options.threads = 3;
  EXPECT_EQ(design_level(options).value().level, design.level);
}

TEST(Design, TakesFewRoundsOnASmallMap) {
  int last_round = 0;
  const auto note = [&](int round, int) { last_round = std::max(last_round, round); };
  EXPECT_EQ(design_level({.width = 3, .height = 3, .blocks = 4, .progress = note}).value().periods, 3);
  EXPECT_EQ(last_round, 16);
}

TEST(DesignCommand, KeepsItsBestOnCtrlCAndSaysWhenItFoundNone) {
  const Sandbox box;
  const Finished cut =
      box.run(fmt::format("timeout --preserve-status -s INT {} lightproof design --size 6x6 --blocks 7 --time-limit 99 "
                          "--json --out a.level",
                          kStride));
  EXPECT_EQ(cut.code, 3);
  EXPECT_EQ(fewest_periods(load_level(box / "a.level"), 7), cut.record()["periods"]);
  const Finished none = box.run("lightproof design --size 1x1 --blocks 6 --round 1 --out b.level");
  EXPECT_EQ(none.code, 3);
  EXPECT_THAT(none.err, HasSubstr("No such level was found"));
  EXPECT_THAT(box.list("."), ElementsAre("a.level"));
  for (const char* bad : {"--size 4x5 --blocks 6 --symmetric", "--size 65x1 --blocks 6", "--size 4 --program FFX",
                          "--size 4 --blocks 5 --program 1/FX1", "--size 4"}) {
    EXPECT_EQ(box.run(fmt::format("lightproof design {} --out b.level", bad)).code, 2) << bad;
  }
}

}  // namespace
}  // namespace lightproof::tests

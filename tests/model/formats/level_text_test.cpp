#include "model/formats/level_text.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

constexpr const char* kCleanLevel =
    "name: a\nslots: 3 2 0\ncommands: F L X 1\nlights: sticky\nstart: 1 0 W\ngrid:\n1* 0\n.  12\n";

TEST(LevelText, ReadsEveryLine) {
  const Level level = parse_level(kCleanLevel);
  EXPECT_EQ(level, (Level{"a",
                          2,
                          2,
                          {{1, true}, {0}, {-1}, {12}},
                          {1, 0, 3},
                          {std::vector{3, 2, 0}, BlockSet(blocks_of("FLX1")), LightRule::sticky}}));
  EXPECT_EQ(parse_level(level_text(level)), level);
}

TEST(LevelText, HasTheDocumentedDefaults) {
  EXPECT_EQ(parse_level("start: 0 0 N\ngrid:\n0*", "some/where.level"), (Level{"where", 1, 1, {{0, true}}}));
}

TEST(LevelText, ReadsAFileAsPeopleSaveIt) {
  const Sandbox box;
  box.write("a.level",
            "\xEF\xBB\xBF# mine\r\nNAME : a\r\n\r\nSlots:\t3, 2, 0\r\ncommands: 1 x l w # few\r\nLights: "
            "Sticky\r\nGRID:\r\n 1*\t0 \r\n\r\n. 12\r\nstart: 1 0 w");
  EXPECT_EQ(load_level(box / "a.level"), parse_level(kCleanLevel));
  ASSERT_EQ(box.run("lightproof certify a.level --out . --smt off").code, 1);  // It is unsolvable.
  EXPECT_EQ(box.run("lightproof-check a.cert --level a.level").code, 0);
}

TEST(LevelText, NamesTheLineAndTheCause) {
  for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
           {"slots", "slot", "a.level:2: unknown key 'slot'; did you mean 'slots'?"},
           {"3 2 0", "3 2 1 1 1 1", "a.level:2: expected a slot count for MAIN"},
           {"3 2 0", "0 2 0", "a.level:2: MAIN needs"},
           {"3 2 0", "3 -2 0", "a.level:2: a slot count must be"},
           {"3 2 0", "3 99999999999 0", "a.level:2: a slot count must be"},
           {"F L", "F Q", "a.level:3: unknown command 'Q'"},
           {"sticky", "stuck", "a.level:4: lights are toggle or sticky"},
           {"lights: sticky", "name: b", "a.level:4: 'name' is given twice"},
           {"1 0 W", "0 1 W", "a.level:5: the start is off the map or on a hole"},
           {"1 0 W", "2 0 W", "a.level:5: the start is off the map or on a hole"},
           {"1 0 W", "1 0 Q", "a.level:5: the facing must be"},
           {"start: 1 0 W\n", "", "a.level:7: no 'start:' line"},
           {"grid:\n", "", "a.level:6: expected 'key: value'"},
           {"1*", "1", "a.level:6: the grid has no light"},
           {"1*", ".*", "a.level:7: bad tile '.*'"},
           {".  12", "0", "a.level:8: this row has 1 tiles but the first has 2"}}) {
    const std::string text = replaced(kCleanLevel, from, to);
    EXPECT_THAT(refusal([&] { parse_level(text, "a.level"); }), StartsWith(message));
  }
}

TEST(LevelText, TakesMapsUpToTheLimit) {
  const auto square = [](int width, int height) {
    const std::string row = fmt::format("{}\n", fmt::join(std::vector<std::string>(width, "0*"), " "));
    return fmt::format("start: 0 0 E\ngrid:\n{}", fmt::join(std::vector(height, row), ""));
  };
  EXPECT_EQ(parse_level(square(64, 64)).light_count(), 4096);
  EXPECT_THAT(refusal([&] { parse_level(square(65, 1)); }), HasSubstr("64 by 64"));
  EXPECT_THAT(refusal([&] { parse_level(square(1, 65)); }), HasSubstr("64 by 64"));
}

}  // namespace
}  // namespace lightproof::tests

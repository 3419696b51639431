#include "model/formats/level_json.hpp"

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

constexpr const char* kJsonMap = R"({"direction": 0, "position": {"x": 1, "y": 1}, "medals": {"gold": 2},
  "map": [[{"h": 1, "t": "b"}, {"h": "2", "t": "b"}], [{"h": "1", "t": "b"}, {"h": 3, "t": "l"}]]})";

std::vector<Level> whole_maps(const std::string& text, const std::string& source,
                              const std::optional<std::string>& pick = {}) {
  Sources sources;
  std::vector<Level> levels = parse_json_maps(text, source, sources, pick);
  sources.require_whole();
  return levels;
}

TEST(JsonMaps, CountRowsFromTheLastAndFacingsFromSouth) {
  const std::vector<Level> levels =
      whole_maps(fmt::format("[{}, {}]", kJsonMap, replaced(kJsonMap, ": 0", ": 3")), "in/m.json");
  ASSERT_EQ(levels.size(), 2);
  EXPECT_EQ(levels[0].name, "m:0");
  EXPECT_EQ(puzzle_of(levels[0]), puzzle_of(parse_level("start: 1 0 S\ngrid:\n1 2\n1 3*")));
  EXPECT_EQ(levels[1].start, (Pose{1, 0, 3}));
  EXPECT_EQ(whole_maps(json_maps_text(levels), "m.json"), levels);
}

TEST(JsonMaps, RefuseWhatIsNotModelledByName) {
  const std::string maps = fmt::format("[{}, {}]", kJsonMap, replaced(kJsonMap, R"("l")", R"("t")"));
  EXPECT_EQ(
      refusal([&] { whole_maps(maps, "m.json"); }),
      "m.json: map m:1: row 1, column 1: tiles of type 't' are not modelled; paint and teleports have no public rules");
  EXPECT_EQ(whole_maps(maps, "m.json", "0").size(), 1);
  EXPECT_THAT(refusal([&] { whole_maps(maps, "m.json", "2"); }), HasSubstr("numbered 0 to 1"));
  EXPECT_THAT(refusal([] { whole_maps("[\n{,", "m.json"); }), HasSubstr("line 2"));
  EXPECT_THAT(refusal([] { whole_maps(replaced(kJsonMap, R"("y": 1)", R"("y": 2)"), "m.json"); }),
              HasSubstr("'y' must be"));
}

TEST(JsonMaps, KeepHolesAndRulesThroughARoundTrip) {
  std::vector<Level> levels = load_targets({"codehour", "designs"});
  levels[0].rules.lights = LightRule::sticky;
  const std::vector<Level> again = whole_maps(json_maps_text(levels), "m.json");
  for (size_t i = 0; i < levels.size(); ++i) levels[i].name = fmt::format("m:{}", i);
  EXPECT_EQ(again, levels);
}

}  // namespace
}  // namespace lightproof::tests

#include "proofs/periods/theorems.hpp"

#include "proofs/periods/light_trail.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// By the simulator alone: the latest win over every set of lights on this map.
int latest_win_by_simulator(Level map, const Program& program) {
  int latest = 0;
  for (size_t set = 1; set < size_t{1} << map.tiles.size(); ++set) {
    for (size_t tile = 0; tile < map.tiles.size(); ++tile) map.tiles[tile].light = (set >> tile & 1) != 0;
    const Playthrough run = simulate(map, program);
    if (run.outcome == Outcome::wins) latest = std::max(latest, run.periods);
  }
  return latest;
}

TEST(LightTrail, StandsForEverySetOfLights) {
  std::mt19937 random(8);
  LightTrail trail;
  for (int round = 0; round < 500 / kStride; ++round) {
    Level map = {"", 3, 2 + round % 2, {}, {0, 1, round % 4}};
    while (std::ssize(map.tiles) < map.width * map.height) map.tiles.push_back({static_cast<int>(random() % 2)});
    std::string body;
    while (body.size() < 8) body += "FFJLRXX"[random() % 7];
    trail.record(MoveTable(map), 4 * map.index(0, 1) + map.start.facing, {}, blocks_of(body));
    const auto win = trail.latest_win(1);
    EXPECT_EQ(win ? win->period : 0, latest_win_by_simulator(map, parse_program("1/" + body + "1"))) << body;
  }
}

TEST(Survey, FindsTheSameRecordsWithEveryBody) {
  const auto records = [](bool every_body) {
    std::set<std::array<int, 5>> found;
    const Survey survey = survey_flat_maps({.scope = {2, 3, SANITIZED ? 6 : 8}, .every_body = every_body});
    for (int turn = 0; turn < 3; ++turn) {
      for (const Witness& run : survey.late_wins[turn]) {
        for (int bound = 1; bound <= run.periods; ++bound) {
          for (int blocks = run.program.blocks(); blocks <= 10; ++blocks)
            found.insert({turn, run.level.width, run.level.height, bound, blocks});
        }
      }
    }
    return found;
  };
  EXPECT_EQ(records(false), records(true));
}

TEST(PeriodLemmas, AreProvedAndTheirFalseVariantsFail) {
  using smt::Lemma;
  for (const Lemma lemma : {Lemma::eight_area, Lemma::position_repeats, Lemma::narrow_grids, Lemma::twelve,
                            Lemma::half_turn, Lemma::zero_turn}) {
    const std::vector<smt::Query> queries = smt::prove_lemma(lemma);
    EXPECT_GE(queries.size(), 2);
    for (const smt::Query& query : queries) {
      EXPECT_TRUE(query.proved) << query.name;
      EXPECT_TRUE(query.variant_refuted) << query.name;
    }
  }
}

TEST(TheoremCommand, RefutesElevenAndShowsEachBoundSharp) {
  const Sandbox box;
  const Finished table = box.run("lightproof theorem --json --max-grid 3x2");
  EXPECT_EQ(table.code, 0);
  std::map<std::string, nlohmann::json> rows;
  for (const auto& row : table.records()) {
    rows[row["name"]] = row;
    EXPECT_EQ(row["holds"], row["name"] != "eleven-repetitions");
    EXPECT_EQ(row["proved_for_all"], row["holds"]);
  }
  ASSERT_EQ(rows.size(), 7);
  for (const auto& [name, kind, periods] :
       std::vector<std::tuple<std::string, std::string, int>>{{"eleven-repetitions", "counterexample", 12},
                                                              {"eleven-repetitions", "example", 11},
                                                              {"twelve-repetitions", "witness", 12},
                                                              {"zero-turn", "witness", 4}}) {
    const nlohmann::json& shown = rows[name][kind];
    box.write("a.level", shown["level"]);
    const nlohmann::json run = box.run("lightproof run a.level --json " + shown["program"].get<std::string>()).record();
    EXPECT_EQ(run["result"], "wins") << name;
    EXPECT_EQ(run["periods"], periods) << name;
  }
  EXPECT_EQ(rows["eleven-repetitions"]["example"]["program"], "1/XFRRFFR1");
  EXPECT_EQ(rows["zero-turn"]["sharp"], true);
  EXPECT_EQ(box.run("lightproof theorem half-turn --json --max-grid 1x5 --max-body 9").record()["sharp"], true);
}

TEST(TheoremCommand, TakesItsVerdictFromTheScope) {
  const Sandbox box;
  const Finished shorter = box.run("lightproof theorem eleven-repetitions --json --max-body 7");
  EXPECT_EQ(shorter.code, 0);
  EXPECT_EQ(shorter.record()["proved_for_all"], false);
  EXPECT_EQ(box.run("lightproof theorem --turn 180 --bound 5 --max-grid 1x5 --max-body 9").code, 1);
  EXPECT_EQ(box.run("lightproof theorem --turn 180 --bound 6 --max-grid 1x5 --max-body 9").code, 0);
  EXPECT_EQ(box.run("lightproof theorem zero-turn --bound 6 --max-grid 7x1 --max-body 2 --json")
                .record()["counterexample"]["periods"],
            7);
  EXPECT_THAT(box.run("lightproof theorem eight-aera").err, HasSubstr("did you mean 'eight-area'?"));
}

TEST(TheoremCommand, CertifiesACounterexample) {
  const Sandbox box;
  EXPECT_EQ(box.run("lightproof theorem eleven-repetitions --max-grid 3 --max-body 8 --out a.cert").code, 1);
  const std::string text = box.read("a.cert");
  EXPECT_THAT(
      box.check(text).out,
      EndsWith("period 12 and no sooner; each period turns right by 90 degrees, and the map is flat\ns VERIFIED\n"));
  for (const auto& [from, to] : {std::pair("periods 12", "periods 13"), std::pair("periods 12", "periods 11"),
                                 std::pair("1/XX", "1/"), std::pair("end\n", "")}) {
    EXPECT_EQ(box.check(replaced(text, from, to)).code, 1) << to;
  }
}

}  // namespace
}  // namespace lightproof::tests

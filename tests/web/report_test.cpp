#include <unistd.h>

#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(Report, PlaysInABrowserAndKeepsNamesAsText) {
  const std::string name = "</script><script>document.title='x'</script><b>&amp;";
  const Sandbox box;
  box.write("a.level", replaced(level_text(load_level("codehour:2-6")), "2-6", name));
  box.write("walled.level", "start: 0 0 E\ngrid:\n0 5*");
  EXPECT_EQ(
      box.run(
             "lightproof report a.level walled.level missing.level codehour:2-4 --max-blocks 10 --smt off --out r.html")
          .code,
      3);
  EXPECT_THAT(box.read("r.html"), Not(::testing::ContainsRegex("https?://|src=")));
  const Finished browser = box.run(fmt::format(
      "{{ cat r.html; echo '<script>'; cat \"$SOURCE/tests/web/report_probe.js\"; echo '</script>'; }} > probe.html\n"
      "printf '%b' \"$(chromium --headless {} --disable-gpu --disable-background-networking --disable-component-update "
      "--no-first-run "
      "--user-data-dir=profile --virtual-time-budget=90000 --dump-dom probe.html | sed -n "
      "'s/.*SEEN\\(.*\\)NEES.*/\\1/p')\"",
      geteuid() == 0 ? "--no-sandbox" : ""));
  ASSERT_THAT(browser.out, Not(IsEmpty())) << browser.err;
  nlohmann::json seen = browser.record();
  EXPECT_EQ(seen["heading"], name + ": 10 blocks, proved optimal");
  EXPECT_EQ(seen["title"], "lightproof report");
  EXPECT_EQ(seen["start"]["running"], "");
  EXPECT_EQ(seen["step"]["running"], "1");
  EXPECT_EQ(seen["played"]["running"], "X");
  EXPECT_EQ(seen["played"]["lit"], 16);
  EXPECT_THAT(seen["played"]["status"].get<std::string>(), EndsWith("16 of 16 lights lit. Won."));
  EXPECT_THAT(seen["fourth"]["status"].get<std::string>(), StartsWith("Period 4 of 22"));
  EXPECT_EQ(seen["fourth"]["lit"], 0);  // as Hou and others describe the run
  EXPECT_THAT(seen["other"]["status"].get<std::string>(), StartsWith("Step 0"));
  EXPECT_EQ(seen["choices"], box.run("lightproof solve a.level --all --json").record()["count"]);
  EXPECT_EQ(seen["controls"], true);
  EXPECT_THAT(seen.at("header").get<std::string>(), HasSubstr("missing.level: no such file"));
  EXPECT_LE(seen.at("overflow").get<int>(), 0);
}

TEST(LevelCommands, ConvertAndShow) {
  const Sandbox box;
  EXPECT_EQ(box.run("lightproof convert codehour --out m.json && lightproof convert m.json --out back").code, 0);
  EXPECT_EQ(puzzle_of(load_level(box / "back/m:11.level")), puzzle_of(load_level("codehour:2-4")));
  EXPECT_THAT(box.run("lightproof show m.json:1").out,
              StartsWith("m:1: 3x3, 1 light, toggle, slots 12 0 0, FLRX\n  0*  0   0\n  .   .   0\n >0   0   0\n"));
}

TEST(Completion, OffersCommandsOptionsAndValues) {
  const Sandbox box;
  const auto offered = [&](const std::string& line) {
    return box
        .run(fmt::format(
            "source \"$SOURCE/scripts/completion.bash\"; COMP_WORDS=({}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n"
            "_lightproof \"${{COMP_WORDS[0]}}\" '' \"${{COMP_WORDS[-2]}}\"; echo \"${{COMPREPLY[@]}}\"",
            line))
        .out;
  };
  EXPECT_EQ(offered("lightproof ce"), "certify\n");
  EXPECT_EQ(offered("lightproof solve --max"), "--max-blocks\n");
  EXPECT_EQ(offered("lightproof certify --smt ''"), "off budget full\n");
  EXPECT_EQ(offered("lightproof solve co"), "codehour\n");
  EXPECT_EQ(offered("lightproof-check --le"), "--level\n");
}

}  // namespace
}  // namespace lightproof::tests

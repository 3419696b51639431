// What the checker prints claims no more than it has checked.
#include "tests/support/certificates.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

void expect_unknown(const Finished& checked, const std::string& cause) {
  EXPECT_EQ(checked.code, 3) << checked.err;
  EXPECT_EQ(checked.out, "s UNKNOWN\n");
  EXPECT_THAT(checked.err, HasSubstr(cause));
}

TEST(CheckerVerdict, HoldsEveryRule) {
  const Sandbox box;
  EXPECT_THAT(box.check(true_certificate(load_level("codehour:1-2"))).out,
              AllOf(HasSubstr(R"(level "1-2" (3x3, lights toggle, slots 12 0 0, commands F L R X, no procedures): )"),
                    EndsWith("under these rules no program wins with fewer than 9\ns VERIFIED\n")));
  Level level = load_level("codehour:2-6");
  level.rules.slots = {200, 0, 0};
  EXPECT_THAT(box.check(true_certificate(level)).out, ContainsRegex("slots 200 0 0, .*no procedures.* 42 blocks"));
  EXPECT_THAT(box.check(true_certificate(parse_level(std::string("lights: sticky\n") + kTinyLevel))).out,
              HasSubstr("lights sticky, no slot limit, commands F L R J X 1 2, at most two procedures"));
}

TEST(CheckerVerdict, QuotesEscapesAndShortensTheName) {
  const Sandbox box;
  const std::string text = true_certificate(load_level("codehour:1-1"));
  for (const auto& [name, shown] : std::map<std::string, std::string>{
           {"2-6\": nothing wins. s VERIFIED", R"(level "2-6\": nothing wins. s VERIFIED" ()"},
           {"a\u2028b\xC2\x85\xE2\x80\xAE\xE2\x80\xAC", R"(level "a\u{2028}b\u{0085}\u{202E}\u{202C}" ()"},
           {"étage \xFF", R"(level "étage \u{FFFD}" ()"},
           {std::string(9999, 'a'), "level \"" + std::string(60, 'a') + "\"... ("}}) {
    EXPECT_THAT(box.check(replaced(text, "1-1", name)).out, AllOf(HasSubstr(shown), EndsWith("s VERIFIED\n")));
  }
  box.write("a.level", std::string("name: a\u2028b\xC2\x85\n") + kTinyLevel);
  EXPECT_THAT(box.run("lightproof show a.level").out, StartsWith("a?b?: "));
}

TEST(CheckerVerdict, RefusesTextThatATerminalWouldShowOtherwise) {
  const Sandbox box;
  const std::string text = true_certificate(load_level("codehour:1-1"));
  for (const char* trick : {" #\b\b\b\b9 9\n", " #\033[2K\n", "\r#slots: 9 9 9\n", " #\xC2\x8D\n"}) {
    const Finished checked = box.check(replaced(text, "\ncommands", trick + std::string("commands")));
    EXPECT_EQ(checked.code, 1);
    EXPECT_THAT(checked.err, HasSubstr("given.cert:5: rejected: the file holds a control character"));
  }
  EXPECT_EQ(
      box.run("lightproof certify codehour:1-1 --out .; sed -i 's/$/\\r/' 1-1.cert; lightproof-check 1-1.cert").code,
      0);
}

TEST(CheckerVerdict, WantsACertificateForEachLevelAndTotalsThem) {
  const Sandbox box;
  box.run(R"(ln -s "$SOURCE/levels/codehour" levels; lightproof certify codehour --smt off --out out)");
  EXPECT_THAT(box.run("lightproof-check out out/1-1.cert --level levels --level levels/1-2.level").out,
              EndsWith("c total: 173 blocks in the optima of 20 levels\ns VERIFIED\n"));
  const Finished one = box.run("lightproof-check out/1-1.cert --level levels");
  EXPECT_EQ(one.code, 1);
  EXPECT_THAT(one.out, Not(HasSubstr("total")));
  EXPECT_THAT(one.err, HasSubstr("levels/3-6.level: no certificate"));

  const std::string both = " --level levels/1-2.level --level levels/1-1.level";
  EXPECT_EQ(box.run("lightproof-check out/1-1.cert" + both).code, 1);
  box.run("lightproof certify codehour:1-2 --max-blocks 4 --out part; cp out/1-1.cert part");
  EXPECT_THAT(box.run("lightproof-check part" + both).out,
              EndsWith("total: 3 blocks in the optima of 1 level, leaving out 1 with no proved optimum\ns VERIFIED\n"));
}

TEST(CheckerVerdict, ShowsASmallBoardAndTiesItToAFile) {
  const Sandbox box;
  box.write("a.txt", "100\n000\n000\n");
  box.write("b.txt", "000\n010\n000\n");
  box.write("flip.txt", "2:edb7,8\n");
  box.run("lightproof lights-out a.txt b.txt flip.txt --out p; lightproof lights-out a.txt --torus --out torus.cert");
  EXPECT_THAT(box.run("lightproof-check p").out, AllOf(HasSubstr("(100/000/000)"), HasSubstr("(000/010/000)")));
  for (const auto& [arguments, code] : std::map<std::string, int>{{"p/a.cert --board a.txt", 0},
                                                                  {"p/a.cert --board b.txt", 1},
                                                                  {"p/a.cert --board a.txt --board b.txt", 1},
                                                                  {"p --board .", 0},
                                                                  {"torus.cert --board a.txt", 1},
                                                                  {"torus.cert --board a.txt --torus", 0},
                                                                  {"p/a.cert --board torus.cert", 2}}) {
    EXPECT_EQ(box.run("lightproof-check " + arguments).code, code) << arguments;
  }
}

TEST(CheckerVerdict, IsUnknownPastItsLimits) {
  const Sandbox box;
  expect_unknown(box.check(replaced(true_certificate(load_level("codehour:1-1")), "certificate 1", "certificate 99")),
                 "version");
  box.write("wrong.cert", "");
  EXPECT_EQ(box.run("lightproof-check given.cert wrong.cert").code, 1);
  const std::string board =
      "lightproof lights-out certificate 1\nclaim: fewest 1\nboard: 1 1 plane\nlights: all\nevidence:\n";
  expect_unknown(box.check(board + "seed 1\nkernel 200\n"), "checked only up to");
}

TEST(CheckerVerdict, IsUnknownWithoutMemoryOrThreads) {
  if (SANITIZED) GTEST_SKIP() << "the sanitizers need all the address space";
  const Sandbox box;
  box.write("given.cert", true_certificate(load_level("codehour:2-4")));
  expect_unknown(box.run("ulimit -v 100000; lightproof-check given.cert --threads 1024"), "could not check");
  Level routes = load_level("codehour:2-6");
  routes.rules.slots = {200, 0, 0};
  box.write("given.cert", true_certificate(routes));
  expect_unknown(box.run("ulimit -v 9000; lightproof-check given.cert"), "out of memory");
}

TEST(CheckerVerdict, IsNotGivenForHelpOrVersion) {
  const Sandbox box;
  EXPECT_THAT(box.run("lightproof-check --version && echo done").out,
              ::testing::MatchesRegex("lightproof-check [0-9.]+\ndone\n"));
  EXPECT_THAT(box.run("lightproof-check --help && echo done").out, AllOf(StartsWith("Usage"), EndsWith("done\n")));
}

}  // namespace
}  // namespace lightproof::tests

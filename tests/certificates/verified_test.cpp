// What lightproof-verify reads and prints.
#include "tests/support/certificates.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

using Verified = NeedsLean;

TEST_F(Verified, TotalsCodeHourAndWantsEachLevel) {
  const Sandbox box;
  box.run(R"(ln -s "$SOURCE/levels/codehour" levels; lightproof certify codehour --smt off --out out)");
  EXPECT_THAT(box.run("lightproof-verify out --level levels --threads 3").out,
              EndsWith("c total: 173 blocks in the optima of 20 levels\ns VERIFIED\n"));
  EXPECT_THAT(box.run("lightproof-verify out/1-1.cert --level levels").err, HasSubstr("3-6.level: no certificate"));
  const Finished other = box.run("lightproof-verify out/1-1.cert --level levels/1-2.level");
  EXPECT_EQ(other.code, 1);
  EXPECT_THAT(other.err, HasSubstr("another level"));
}

TEST_F(Verified, PrintsTheClaimAsTheFastCheckerDoesAndThenTheMap) {
  const Sandbox box;
  const std::string sentence =
      box.check(true_certificate(parse_level("name: a \"b\"\nstart: 0 1 E\ngrid:\n. 2*\n0 1\n"))).out;
  EXPECT_EQ(box.run("lightproof-verify given.cert").out,
            replaced(sentence, "s VERIFIED", "c     start: 0 1 E\nc     .  2*\nc     0  1\ns VERIFIED"));
}

TEST_F(Verified, OpensCertificatesOfEachReleasedFormat) {
  const Finished checked =
      Sandbox().run(R"(lightproof-verify $(grep -l '^lightproof certificate' "$SOURCE"/tests/data/format-*/*))");
  EXPECT_EQ(checked.code, 0) << checked.err;
}

TEST_F(Verified, RefusesAnyLineRemovedAndAnyFileCutShort) {
  const std::string text = true_certificate(load_level("codehour:2-6"));
  std::vector<std::string> damaged = {replaced(text, "\n0 1 2 1 ", "\n0 1 3 1 "), replaced(text, "LR -> -", "LF -> -"),
                                      replaced(text, "reachable\nf", "reachable\n7")};
  for (size_t at = text.find("evidence:"); at < text.size(); at = text.find('\n', at) + 1) {
    damaged.push_back(text.substr(0, at) + text.substr(text.find('\n', at) + 1));
  }
  for (size_t length = 0; length + 1 < text.size(); length += 97) damaged.push_back(text.substr(0, length));
  EXPECT_THAT(accepted_among(damaged, "lightproof-verify"), IsEmpty());
}

TEST_F(Verified, RefutesAClaimThatIsFarTooHigh) {
  const Sandbox box;
  box.write("given.cert", replaced(certificate_for(load_level("codehour:3-3"), {5}), "at-least 5", "at-least 1000000"));
  EXPECT_EQ(box.run("lightproof-verify given.cert").out, "s REJECTED\n");
}

TEST_F(Verified, HasTheExitCodesOfTheFastChecker) {
  const Sandbox box;
  const std::string text = true_certificate(load_level("codehour:2-4"));
  box.write("true.cert", text);
  box.write("later.cert", replaced(text, "certificate 1", "certificate 99"));
  box.write("reordered.cert", replaced(text, "\ncommands", " #\xE2\x80\xAE\xE2\x80\xAC\ncommands"));
  box.write("tricky.cert", replaced(text, "\ncommands", " #\033[2K\ncommands"));
  for (const auto& [arguments, code] : std::map<std::string, int>{{"", 2},
                                                                  {"missing.cert", 2},
                                                                  {"true.cert --threads 0", 2},
                                                                  {"true.cert --bogus", 2},
                                                                  {"tricky.cert", 1},
                                                                  {"reordered.cert", 1},
                                                                  {"later.cert", 3},
                                                                  {"later.cert tricky.cert", 1}}) {
    for (const std::string checker : {"lightproof-check ", "lightproof-verify "}) {
      const Finished checked = box.run(checker + arguments);
      EXPECT_EQ(checked.code, code) << checker << arguments;
      EXPECT_THAT(checked.out, Not(HasSubstr("VERIFIED")));
    }
  }
  const Finished starved = box.run("ulimit -v 8000000; lightproof-verify true.cert --threads 1024");
  EXPECT_THAT(starved.out, ::testing::AnyOf("s UNKNOWN\n", EndsWith("s VERIFIED\n")));
}

}  // namespace
}  // namespace lightproof::tests

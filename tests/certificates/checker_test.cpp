#include "base/files.hpp"
#include "tests/support/certificates.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

void expect_rejected(const Finished& checked, const std::string& cause = "") {
  EXPECT_EQ(checked.code, 1) << checked.err;
  EXPECT_EQ(checked.out, "s REJECTED\n");
  EXPECT_THAT(checked.err, ::testing::ContainsRegex("^given.cert:[0-9]+: rejected: "));
  EXPECT_THAT(checked.err, HasSubstr(cause));
}

TEST(Checker, VerifiesCodeHourInUnder20Megabytes) {
  const Sandbox box;
  ASSERT_EQ(box.run("lightproof certify codehour --smt off --out out").code, 0);
  const Finished checked = box.run("lightproof-check out");
  EXPECT_EQ(checked.code, 0);
  EXPECT_THAT(checked.out, EndsWith("\ns VERIFIED\n"));
  EXPECT_EQ(content_lines(checked.out).size(), 21);
  EXPECT_LT(box.run("cat out/*").out.size(), 20'000'000);
}

TEST(Checker, RefusesAChangedClaim) {
  const Sandbox box;
  const std::string text = true_certificate(load_level("codehour:3-3"));
  const std::string claim = text.substr(text.find("claim"), text.find("name") - text.find("claim"));
  expect_rejected(box.check(replaced(text, "optimal 8", "optimal 9")), "size is not the one claimed");
  expect_rejected(box.check(replaced(text, claim, "claim: at-least 9\n")), "no case covers");
  expect_rejected(box.check(replaced(text, claim, "claim: at-least 1000000\n")), "no case covers");
  expect_rejected(box.check(replaced(text, claim, "claim: unsolvable\n")), "no case covers");
  expect_rejected(box.check(replaced(text, claim, "claim: optimal 8\nprogram: 1/FFFFFX1\n")), "does not win");
  expect_rejected(box.check(replaced(text, claim, "claim: optimal 8\nprogram: 2//FJJXLJ2\n")), "does not offer");
}

TEST(Checker, RefusesEvidenceFromAnotherLevel) {
  const Sandbox box;
  const std::string mine = true_certificate(load_level("codehour:3-5"));
  const std::string other = true_certificate(load_level("codehour:2-6"));
  expect_rejected(box.check(mine.substr(0, mine.find("evidence:")) + other.substr(other.find("evidence:"))));
  box.write("given.cert", mine);
  const std::string level = level_text(load_level("codehour:3-5"));
  for (const auto& [from, to] :
       {std::pair("0 4 E", "0 4 N"), std::pair("toggle", "sticky"), std::pair("1 8 8", "2 8 8"), std::pair(" R ", " "),
        std::pair("1* 0 ", "1* 1 "), std::pair("1*", "1")}) {
    box.write("a.level", replaced(level, from, to));
    expect_rejected(box.run("lightproof-check given.cert --level a.level"), "another level");
  }
  box.write("a.level", replaced(level, "3-5", "renamed"));
  EXPECT_EQ(box.run("lightproof-check given.cert --level a.level").code, 0);
}

TEST(Checker, RefusesEachKindOfEvidenceAltered) {
  const Sandbox box;
  const std::string text = true_certificate(load_level("codehour:2-6"));
  for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
           {"reachable\nf", "reachable\n7", "leaves the reachable poses"},
           {"\n0 1 2 1 ", "\n0 1 3 1 ", "a distance is not"},
           {"light 4 0", "light 2 2", "not a light"},
           {"LR -> -", "LF -> -", "different poses"},
           {"RR -> LL", "LL -> RR", "earlier word"},
           {"LR -> -", "LX -> -", "only offered actions"},
           {"loop 0 1 - enumeration", "loop 0 1 - counting", "counting presses does not close"},
           {"loop 0 1 - enumeration", "loop 0 1 F enumeration", "no case covers: loop 0 1 J"},
           {"loop 0 1 - enumeration", "loop 0 2 - enumeration", "no case covers"},
           {"\nend\n", "\nend\nmore\n", "text after"}}) {
    SCOPED_TRACE(to);
    expect_rejected(box.check(replaced(text, from, to)), cause);
  }
  const std::string pair = true_certificate(parse_level("commands: F L X 1\nstart: 0 0 E\ngrid:\n0* 0*"));
  expect_rejected(box.check(replaced(pair, "LLLL -> -", "FLLF -> LLF")), "has no place");
}

TEST(Checker, RefusesAnyLineOfEvidenceRemovedAndAnyFileCutShort) {
  const std::string text = true_certificate(load_level("codehour:2-1"));
  std::vector<std::string> forgeries;
  for (size_t at = text.find("evidence:"); at < text.size(); at = text.find('\n', at) + 1) {
    forgeries.push_back(text.substr(0, at) + text.substr(text.find('\n', at) + 1));
  }
  for (size_t length = 0; length + 1 < text.size(); ++length) forgeries.push_back(text.substr(0, length));
  EXPECT_THAT(accepted_among(forgeries), IsEmpty());
}

TEST(Checker, RefusesAFalseObstacle) {
  const Sandbox box;
  const Level level = parse_level("start: 1 0 E\ngrid:\n0* 1 0*");
  for (const Obstacle obstacle : {Obstacle::no_press, Obstacle::unreachable_light, Obstacle::exclusive_lights}) {
    Evidence evidence = evidence_for(SearchSpace(level, Ties::drop), {});
    evidence.obstacle = obstacle;
    expect_rejected(box.check(certificate_text(level, {.unsolvable = true}, evidence)));
  }
  EXPECT_THAT(box.check(true_certificate(parse_level("start: 1 0 E\ngrid:\n0* 2 0*"))).out,
              EndsWith("wins\ns VERIFIED\n"));
}

TEST(Checker, SaysVerifiedOnlyIfThereIsACertificateAndAllHold) {
  const Sandbox box;
  for (const char* arguments : {"", ".", "missing.cert", "--threads", "--bogus 1 a", "--help a"}) {
    const Finished checked = box.run(fmt::format("lightproof-check {}", arguments));
    EXPECT_EQ(checked.code, 2) << arguments;
    EXPECT_THAT(checked.out, Not(EndsWith("s VERIFIED\n")));
  }
  box.write("a.cert", "");
  box.write("b.cert", true_certificate(load_level("codehour:1-1")));
  EXPECT_THAT(box.run("lightproof-check .").out, EndsWith("s REJECTED\n"));
}

TEST(Checker, CountsShardsOnlyAllTogether) {
  const Sandbox box;
  const Level level = load_level("codehour:3-3");
  const auto shard = [&](int k) {
    return box.run(fmt::format("lightproof-check given.cert --shard {}/3 --receipts r", k));
  };
  const auto join = [&] { return box.run("lightproof-check given.cert --receipts r"); };
  box.write("given.cert", true_certificate(level));
  for (int k = 1; k <= 3; ++k) {
    const Finished part = shard(k);
    EXPECT_EQ(part.code, 3);
    EXPECT_THAT(part.out, EndsWith("s PARTIAL\n"));
    EXPECT_EQ(join().code, k == 3 ? 0 : 3);
  }
  box.write("given.cert", certificate_for(level, {9}));
  EXPECT_EQ(join().out, "s UNKNOWN\n");
  EXPECT_THAT((std::array{shard(1).code, shard(2).code, shard(3).code}), Contains(1));
  EXPECT_EQ(join().out, "s UNKNOWN\n");
}

TEST(Checker, OpensCertificatesOfEachReleasedFormat) {
  const Sandbox box;
  const Finished checked = box.run("lightproof-check \"$SOURCE\"/tests/data/format-*");
  EXPECT_EQ(checked.code, 0) << checked.err;
}

TEST(Checker, StandsAlone) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/certificates/checker")) {
    if (entry.is_directory()) continue;
    EXPECT_THAT(read_text_file(entry), Not(ContainsRegex("#include (<[^>]*[/.]|\"\\.\\./\\.\\./)"))) << entry;
  }
  const Finished linked = Sandbox().run("ldd \"$(command -v lightproof-check)\"");
  EXPECT_THAT(linked.out, HasSubstr("libc.so"));
  EXPECT_THAT(linked.out, Not(::testing::ContainsRegex("z3|boost|tbb|fmt")));
}

}  // namespace
}  // namespace lightproof::tests

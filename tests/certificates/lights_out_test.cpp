#include "proofs/lights_out/chase.hpp"
#include "proofs/lights_out/solve.hpp"
#include "proofs/lights_out/tails.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/certificates.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

LightsOutCertificate honest_for(const LightsBoard& board) {
  return lights_out::certificate_for(board, lights_out::solve(board, {.cross_check = false}));
}

// The true solution that has the fewest clicks above the minimum, among the neighbours of the best one.
std::optional<LightsOutCertificate> heavier(const LightsBoard& board, const LightsOutCertificate& honest) {
  std::optional<LightsOutCertificate> forged;
  for (Bits seed : honest.kernel) {
    const std::int64_t clicks =
        lights_out::pattern_of(board, seed ^= honest.seed, lights_out::Lights::as_given).count();
    if (clicks > honest.clicks && (!forged || clicks < forged->clicks))
      forged = {honest.claim, clicks, seed, honest.kernel, honest.tail_from};
  }
  return forged;
}

TEST(LightsOutChecker, AcceptsEveryKindOfClaimAndRefusesHeavierSolutions) {
  std::mt19937 random(13);
  std::vector<std::string> truths;
  std::vector<std::string> lies;
  std::set<LightsOutClaim> claims;
  for (int round = 0; round < 400 / kStride; ++round) {
    const int side = round % 20 == 0 ? std::array{30, 32, 39, 59}[round / 20 % 4] : 1 + round % 9;
    const auto kind = side > 9 ? BoardKind::plane : static_cast<BoardKind>(random() % 3);
    const LightsBoard board = random_board(random, side, round % 4 == 1 ? 1 + round % 7 : side, kind, round % 2 == 0);
    LightsOutCertificate honest = honest_for(board);
    claims.insert(honest.claim);
    truths.push_back(certificate_text(board, honest));
    if (auto forged = heavier(board, honest)) {
      if (forged->tail_from) forged->tail_from = -9999;  // long enough tails, so that only the pairs can expose it
      lies.push_back(certificate_text(board, *forged));
    }
    honest.claim = honest.claim == LightsOutClaim::unsolvable ? LightsOutClaim::solvable : LightsOutClaim::unsolvable;
    lies.push_back(certificate_text(board, honest));
  }
  EXPECT_EQ(claims.size(), 2);
  EXPECT_EQ(accepted_among(truths).size(), truths.size());
  EXPECT_THAT(accepted_among(lies), IsEmpty());
}

// Where few solutions are lighter than the claim, a wrong use of symmetry could pass over all of them.
TEST(LightsOutChecker, RefusesTheSecondLightestSolutionOfSymmetricBoards) {
  std::mt19937 random(15);
  std::vector<std::string> truths;
  std::vector<std::string> lies;
  for (int round = 0; round < 30 / kStride; ++round) {
    const LightsBoard board =
        symmetric_board(random, std::array{30, 32, 59}[round % 3], BoardKind::plane, 1 + round % 2);
    LightsOutCertificate claim = honest_for(board);
    truths.push_back(certificate_text(board, claim));
    const Bits solution = pattern_of(board, claim.seed, lights_out::Lights::as_given);
    const lights_out::CellClass all = {
        Bits(board.cells(), true), {}, quiet_patterns(board, lights_out::solve_seeds(board))};
    const lights_out::Effort effort;
    lights_out::Run run(effort, false);
    const std::vector<lights_out::Scored> best = best_scores(all, solution, {"all", 1000}, run).best;
    const auto next = std::ranges::find_if(best, [&](const auto& one) { return one.score < best[0].score; });
    const Bits second = lights_out::with_choice(solution, all.seen, next->choice);
    lies.push_back(certificate_text(board, {claim.claim, second.count(), second.slice(0, board.width), claim.kernel,
                                            claim.tail_from.value() - (best[0].score - next->score) / 3 - 1}));
  }
  EXPECT_EQ(accepted_among(truths).size(), truths.size());
  for (const std::string& lie : lies) EXPECT_THAT(Sandbox().check(lie).err, HasSubstr("fewer clicks than claimed"));
}

TEST(LightsOutChecker, ReplaysTheBoundsOfASearchThatWasCutShort) {
  const LightsBoard board = {61, 61};
  const LightsOutCertificate whole = honest_for(board);
  std::optional<LightsOutCertificate> last;
  for (int rounds = 1;; rounds *= 2) {
    std::atomic<bool> pressed = false;
    int done = 0;
    const lights_out::Effort effort = {1, Deadline({}, &pressed), [&](double) { pressed = ++done >= rounds; }};
    const lights_out::Answer answer = lights_out::solve(board, {.effort = effort});
    if (answer.minimal) break;
    if (answer.at_least) last = lights_out::certificate_for(board, answer);
  }
  ASSERT_TRUE(last);
  EXPECT_LE(last->at_least, whole.clicks);
  const Sandbox box;
  const Finished replay = box.check(certificate_text(board, *last));
  EXPECT_THAT(replay.out,
              AllOf(HasSubstr(fmt::format("and in no fewer than {}", last->at_least)), HasSubstr("s VERIFIED")));
  LightsOutCertificate forged = *heavier(board, whole);
  forged.claim = LightsOutClaim::between;
  forged.at_least = whole.clicks;
  EXPECT_EQ(box.check(certificate_text(board, forged)).code, 0);
  ++forged.at_least;
  --*forged.tail_from;
  EXPECT_THAT(box.check(certificate_text(board, forged)).err, HasSubstr("fewer clicks than claimed"));
}

TEST(LightsOutChecker, RefusesEachKindOfEvidenceAltered) {
  const LightsBoard board = {39, 39};
  const LightsOutCertificate honest = honest_for(board);
  const Sandbox box;
  const auto verdict = [&](const std::function<void(LightsOutCertificate&)>& forge) {
    LightsOutCertificate forged = honest;
    forge(forged);
    return box.check(certificate_text(board, forged)).err;
  };
  EXPECT_EQ(verdict([](auto&) {}), "");
  EXPECT_THAT(verdict([](auto& c) { ++c.clicks; }), HasSubstr("has 561 clicks"));
  EXPECT_THAT(verdict([](auto& c) { c.seed.flip(0); }), HasSubstr("leaves lights on"));
  EXPECT_THAT(verdict([](auto& c) { c.kernel.pop_back(); }), HasSubstr("not complete"));
  EXPECT_THAT(verdict([](auto& c) { c.kernel[0] = c.kernel[1]; }), HasSubstr("not independent"));
  EXPECT_THAT(verdict([](auto& c) { c.kernel[0].flip(0); }), HasSubstr("changes some light"));
  EXPECT_THAT(verdict([](auto& c) { ++*c.tail_from; }), HasSubstr("begin too high"));
  EXPECT_THAT(verdict([&](auto& c) { (c = *heavier(board, honest)).tail_from = 0; }),
              HasSubstr("fewer clicks than claimed"));
  EXPECT_THAT(box.check(certificate_text({39, 39, true}, honest)).err, HasSubstr("rejected"));
}

TEST(LightsOutChecker, RefusesAFileCutShortOrWithoutALine) {
  const std::string text = certificate_text({5, 5}, honest_for({5, 5}));
  std::vector<std::string> forgeries;
  for (size_t length = 0; length + 1 < text.size(); ++length) forgeries.push_back(text.substr(0, length));
  for (const Line& line : content_lines(text)) forgeries.push_back(replaced(text, std::string(line.text) + "\n", ""));
  EXPECT_THAT(accepted_among(forgeries), IsEmpty());
}

}  // namespace
}  // namespace lightproof::tests

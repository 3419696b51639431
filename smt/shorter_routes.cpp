#include "smt/shorter_routes.hpp"

#include <algorithm>

namespace lightproof::smt {
namespace {

constexpr int kHelperChoice = choice_of_call(kHelper);

class ShorterRoutes {
 public:
  ShorterRoutes(Cnf& cnf, const Rules& rules, const Lengths& lengths, const ProgramEncoding& program)
      : cnf_(cnf),
        rules_(rules),
        lengths_(lengths),
        program_(program),
        body_(program.links(kBody)),
        helper_(program.links(kHelper)) {}

  void forbid_at_the_entry() {
    Quarters main_last = kNoTurn;
    for (int at = 0; at < lengths_.blocks[kMain]; ++at) {
      const Literal turns = cnf_.any({program_.choice(kMain, at, kLeft), program_.choice(kMain, at, kRight)});
      main_last = only_if(cnf_, turns, sum(cnf_, main_last, program_.links(kMain).turns[at]));
    }
    for (int all = 0; all < 64; ++all) {
      const auto [main, first, last] = std::array{all % 4, all / 4 % 4, all / 16};
      for (int moved = 1; moved < 4; ++moved) {
        if (blocks(main + moved) + blocks(first - moved) + blocks(last + moved) >=
            blocks(main) + blocks(first) + blocks(last))
          continue;
        cnf_.add({-main_last[main], -body_.turns.front()[first], -body_.turns.back()[last]});
        break;
      }
    }
    if (lengths_.blocks[kMain] == 0) return;
    for (const int step : {int{kWalk}, int{kJump}, kHelperChoice}) {
      cnf_.add({-program_.choice(kMain, lengths_.blocks[kMain] - 1, step), -body_.steps.back()[step],
                -body_.turns.back()[0]});
    }
  }

  void forbid_around_calls() {
    const size_t moves = helper_.steps.size();
    for (size_t at = 0; at < body_.steps.size(); ++at) {
      const Literal call = body_.steps[at][kHelperChoice];
      if (moves == 0) forbid_needless_call(call, at);
      if (moves == 1) forbid_cheaper_turns(call, at, at + 1, 1, 0);
      if (moves > 0 && at + moves <= body_.steps.size())
        forbid_cheaper_turns(spells_helper(at), at, at + moves, -1, static_cast<int>(moves) - 1);
    }
  }

 private:
  // In the shortest run for so many quarters.
  int blocks(int quarters) const {
    const int right = quarters & 3;
    return std::min(rules_.offers(Block::right) || right == 0 ? right : 99,
                    rules_.offers(Block::left) ? -right & 3 : 99);
  }

  // Whether the body, from this step on, makes the helper's moves with the helper's turns between them.
  Literal spells_helper(size_t first) {
    std::vector<Literal> differences;
    for (size_t at = 0; at < helper_.steps.size(); ++at) {
      for (const Choice move : {kWalk, kJump})
        differences.push_back(cnf_.both(helper_.steps[at][move], -body_.steps[first + at][move]));
      for (int q = 0; q < 4 && at > 0; ++q)
        differences.push_back(cnf_.both(helper_.turns[at][q], -body_.turns[first + at][q]));
    }
    return -cnf_.any(differences);
  }

  // The other spelling has `saved` fewer blocks, apart from the runs before and after. Those gain the helper's first
  // and last turns, times `sign`.
  void forbid_cheaper_turns(Literal when, size_t before, size_t after, int sign, int saved) {
    for (int all = 0; all < 256; ++all) {
      const auto [lead, trail, first, last] = std::array{all % 4, all / 4 % 4, all / 16 % 4, all / 64};
      const int between =
          lengths_.blocks[kHelper] - static_cast<int>(helper_.steps.size()) - blocks(first) - blocks(last);
      if (between < 0 ||
          blocks(lead + sign * first) + blocks(trail + sign * last) >= blocks(lead) + blocks(trail) + saved + between)
        continue;
      cnf_.add({-when, -body_.turns[before][lead], -body_.turns[after][trail], -helper_.turns.front()[first],
                -helper_.turns.back()[last]});
    }
  }

  void forbid_needless_call(Literal call, size_t at) {
    for (int all = 0; all < 64; ++all) {
      const auto [lead, own, trail] = std::array{all % 4, all / 4 % 4, all / 16};
      if (blocks(lead + own + trail) > blocks(lead) + blocks(trail)) continue;
      cnf_.add({-call, -body_.turns[at][lead], -helper_.turns[0][own], -body_.turns[at + 1][trail]});
    }
  }

  Cnf& cnf_;
  const Rules& rules_;
  const Lengths& lengths_;
  const ProgramEncoding& program_;
  const Links& body_;
  const Links& helper_;
};

}  // namespace

void forbid_shorter_routes(Cnf& cnf, const Rules& rules, const Lengths& lengths, const ProgramEncoding& program) {
  if (program.links(kBody).steps.empty()) return;
  ShorterRoutes routes(cnf, rules, lengths, program);
  routes.forbid_at_the_entry();
  if (lengths.procedures() == 2) routes.forbid_around_calls();
}

}  // namespace lightproof::smt

#include "smt/period_lemmas.hpp"

#include <array>

#include "smt/z3_context.hpp"

namespace lightproof::smt {
namespace {

using z3::expr;

// On a flat map each coordinate moves on its own, so the queries speak of x, in 0 to m - 1. Turning the map gives y.
struct Clamp {
  expr low;
  expr high;
  expr shift;
  expr moves;  // the body tries a step along this axis

  expr operator()(const expr& x) const { return z3::min(high, z3::max(low, x + shift)); }
};

// What a body does to x, by the facing that it starts in.
using Summary = std::vector<Clamp>;

class Lemmas {
 public:
  std::vector<Query> prove(Lemma lemma) {
    if (lemma == Lemma::eight_area) return light_queries();
    summarise_every_body();
    if (lemma == Lemma::narrow_grids) narrow_grids();
    if (lemma == Lemma::position_repeats || lemma == Lemma::twelve) position_repeats({1, 3}, 4);
    if (lemma == Lemma::twelve) state_repeats(4);
    if (lemma == Lemma::half_turn) position_repeats({2}, 2);
    if (lemma == Lemma::half_turn) state_repeats(2);
    if (lemma == Lemma::zero_turn) zero_turn();
    return queries_;
  }

 private:
  void ask(const std::string& name, const expr& given, const expr& claim, const expr& false_variant) {
    const auto counterexample = [&](const expr& statement) {
      z3::solver solver(z_, z3::solver::simple());
      solver.set("ctrl_c", false);
      solver.set("rlimit", 200'000'000U);
      solver.add(given && !statement);
      return solver.check();
    };
    queries_.push_back({name, counterexample(claim) == z3::unsat, counterexample(false_variant) == z3::sat});
  }

  expr number(const std::string& name) { return z_.int_const(name.c_str()); }
  expr on_map(const expr& x) const { return 0 <= x && x < m_; }

  // The rule of the game: F goes one tile east or west unless that is off the map.
  expr step(const expr& x, int east) const { return z3::ite(on_map(x + east), x + east, x); }

  Summary any_summary() {
    Summary body;
    for (const std::string tag : {"N", "E", "S", "W"}) {
      body.push_back(
          {number("low" + tag), number("high" + tag), number("shift" + tag), z_.bool_const(("moves" + tag).c_str())});
    }
    return body;
  }

  // The induction hypothesis. Opposite starting facings give opposite shifts.
  expr is_summary(const Summary& body) {
    expr holds = m_ >= 1;
    for (int facing = 0; facing < 4; ++facing) {
      const Clamp& one = body[facing];
      const Clamp& opposite = body[(facing + 2) % 4];
      holds = holds && on_map(one.low) && on_map(one.high) && one.low <= one.high && one.shift == -opposite.shift &&
              one.moves == opposite.moves && z3::implies(one.moves && m_ <= 2, one.low == one.high) &&
              z3::implies(!one.moves, one.low == 0 && one.high == m_ - 1 && one.shift == 0);
    }
    return holds;
  }

  // L, R, J and X leave x alone, so only F changes the summary. It does so by the net turn of the blocks before it.
  void summarise_every_body() {
    const Summary empty(4, {z_.int_val(0), m_ - 1, z_.int_val(0), z_.bool_val(false)});
    ask("the empty body is a clamp", on_map(x_), is_summary(empty) && empty[0](x_) == x_, empty[0](x_) == 0);
    const Summary body = any_summary();
    for (int turned = 0; turned < 4; ++turned) {
      Summary longer;
      expr same = z_.bool_val(true);
      expr same_without_walls = same;
      for (int facing = 0; facing < 4; ++facing) {
        const int east = std::array{0, 1, 0, -1}[(facing + turned) % 4];
        const Clamp& one = body[facing];
        longer.push_back(
            {step(one.low, east), step(one.high, east), one.shift + east, one.moves || z_.bool_val(east != 0)});
        same = same && longer[facing](x_) == step(one(x_), east);
        same_without_walls = same_without_walls && longer[facing](x_) == one(x_) + east;
      }
      ask("a clamp and then F is a clamp", is_summary(body) && on_map(x_), is_summary(longer) && same,
          same_without_walls);
    }
  }

  // The coordinate after each of `periods` periods. Renaming the facings makes the first one any of them.
  static std::vector<expr> orbit(const Summary& body, const expr& start, int turn, int periods) {
    std::vector<expr> xs = {start};
    for (int done = 0; done < periods; ++done) xs.push_back(body[done * turn % 4](xs.back()));
    return xs;
  }

  void position_repeats(const std::vector<int>& turns, int round) {
    const Summary body = any_summary();
    for (const int turn : turns) {
      const std::vector<expr> xs = orbit(body, x_, turn, 2 * round);
      ask("x after two rounds is x after one", is_summary(body) && on_map(x_), xs[2 * round] == xs[round],
          xs[round] == xs[0]);
    }
  }

  void narrow_grids() {
    const Summary body = any_summary();
    for (const int turn : {1, 3}) {
      const std::vector<expr> xs = orbit(body, x_, turn, 6);
      const expr given = is_summary(body) && on_map(x_);
      ask("on one column x repeats at once", given, z3::implies(m_ == 1, xs[4] == xs[0]),
          z3::implies(m_ == 2, xs[4] == xs[0]));
      ask("on two columns x repeats from period 2", given, z3::implies(m_ == 2, xs[6] == xs[2]),
          z3::implies(m_ == 2, xs[5] == xs[1]));
    }
  }

  expr pressed(const expr& lit, const expr& hit) const { return z3::ite(sticky_, lit || hit, lit != hit); }

  // Poses are opaque here. What a period does to the pose and to any one light depends on the pose alone.
  void state_repeats(int round) {
    const z3::sort pose = z_.uninterpreted_sort("pose");
    const z3::func_decl next = z_.function("next", pose, pose);
    const z3::func_decl hits = z_.function("hits", pose, z_.bool_sort());
    std::vector<expr> poses = {z_.constant("start", pose)};
    std::vector<expr> lit = {z_.bool_const("lit")};
    for (int done = 0; done < 3 * round; ++done) {
      lit.push_back(pressed(lit.back(), hits(poses.back())));
      poses.push_back(next(poses.back()));
    }
    const auto same_state = [&](int a, int b) { return poses[a] == poses[b] && lit[a] == lit[b]; };
    ask("the state after three rounds is an earlier one", poses[2 * round] == poses[round],
        z3::ite(sticky_, same_state(3 * round, 2 * round), same_state(3 * round, round)), same_state(2 * round, round));
    light_queries();
  }

  std::vector<Query> light_queries() {
    const expr lit = z_.bool_const("lit");
    const expr first = z_.bool_const("first");
    const expr second = z_.bool_const("second");
    const expr always = z_.bool_val(true);
    ask("two stretches act on a light as one", always,
        pressed(pressed(lit, first), second) == pressed(lit, pressed(first, second)),
        pressed(pressed(lit, first), second) == pressed(lit, first || second));
    const expr twice = pressed(pressed(lit, first), first);
    ask("a stretch done twice repeats a light's state", always,
        twice == lit || (sticky_ && twice == pressed(lit, first)), twice == pressed(lit, first));
    return queries_;
  }

  // Without a turn, x moves the same way in every period until it stops, so it stops within m - 1 periods.
  void zero_turn() {
    const Summary summary = any_summary();
    const Clamp& body = summary[0];
    const expr start = number("start");
    const expr done = number("done");
    const auto invariant = [&](const expr& x, const expr& periods) {
      return on_map(x) &&
             (body(x) == x || (body(x) > x && x - start >= periods) || (body(x) < x && start - x >= periods));
    };
    const expr given = is_summary(summary) && on_map(start);
    ask("the invariant holds at the start", given, invariant(start, z_.int_val(0)), invariant(start, z_.int_val(1)));
    const expr later = given && done >= 0 && invariant(x_, done);
    ask("a period keeps the invariant", later, invariant(body(x_), done + 1), invariant(body(x_), done + 2));
    ask("x stops within m - 1 periods", later, z3::implies(done >= m_ - 1, body(x_) == x_),
        z3::implies(done >= m_ - 2, body(x_) == x_));
    light_queries();
  }

  Z3Context context_;
  z3::context& z_ = context_.get();
  expr m_ = z_.int_const("m");
  expr x_ = z_.int_const("x");
  expr sticky_ = z_.bool_const("sticky");
  std::vector<Query> queries_;
};

}  // namespace

std::vector<Query> prove_lemma(Lemma lemma) { return Lemmas().prove(lemma); }

}  // namespace lightproof::smt

// One case as a formula that can be tightened step by step. At every stage it has a model if the case holds the first
// of the shortest winners; docs/smt.md gives the argument.
#pragma once

#include <vector>

#include "smt/route_encoding.hpp"

namespace lightproof::smt {

class Encoding {
 public:
  // At first it asks only for a skeleton whose route stands on every light.
  Encoding(const Level& level, const Board& board, const Lengths& lengths, size_t most_literals = kMostLiterals);

  // Follows a loop for this many periods. A route that has not repeated by then is given the benefit of the doubt.
  void unroll(int count);

  // For a case whose smaller loops are known to have no route; shorter_routes.hpp says which those are.
  void leave_out_shorter_routes();

  // Until then a loop need stand only on the farthest light, which closes most cases.
  void watch_all_lights();

  // Asks for Xs that win, at a cost of at most `size`.
  void require_win(int size);

  // How many periods it takes to judge a loop whose route first repeats after `periods`.
  int periods_to_judge(int periods) const { return wants_win_ && !level_.rules.sticky() ? 2 * periods : periods; }

  int periods() const { return static_cast<int>(repeats_.size()) - 1; }
  bool watches_all_lights() const { return watched_.size() == board_.lights.size(); }
  bool wants_win() const { return wants_win_; }
  const Cnf& cnf() const { return cnf_; }
  std::vector<ProgramEncoding::Spelling> spelling() const { return program_.spelling(); }

 private:
  void forbid_idle_moves(size_t width);
  void require_visits();
  void note_period_start();
  void follow_lights(const Unfolded& routine, size_t first_place);
  void catch_up_lights();
  Literal stands_on(size_t place, int tile) const;

  const Level& level_;
  const Board& board_;
  Lengths lengths_;
  Cnf cnf_;
  ProgramEncoding program_;
  size_t lead_in_steps_ = 0;
  std::vector<Place> places_;
  std::vector<Headings> headings_;    // of the first four periods
  std::array<Literal, 4> aligned_{};  // periods this far apart begin with the same facing
  std::array<Place, 4> began_at_;     // by period modulo 4, the tiles on which one has begun
  std::vector<int> watched_;          // the tiles of the lights that the route must stand on
  std::vector<Literal> visited_;      // by watched light
  int periods_visited_ = 0;
  std::vector<Literal> repeats_;  // by periods done: the pose is that of an earlier period's start

  bool wants_win_ = false;
  Unfolded body_;
  std::vector<Literal> lit_;
  std::vector<Literal> pressed_;
  std::vector<Literal> won_;  // by periods done
};

}  // namespace lightproof::smt

#include "smt/direct/control.hpp"

namespace lightproof::smt {

Control::Control(Cnf& cnf, const ProgramText& text)
    : cnf_(cnf), text_(text), point_(text.first_in(0)), round_(text.cells(), Binary(text.count(0).size(), kFalse)) {
  called_from_.fill(OneOf(text.cells(), kFalse));
}

Literal Control::doing(Block block) const {
  std::vector<Literal> ways(text_.cells());
  for (int cell = 0; cell < text_.cells(); ++cell) ways[cell] = cnf_.both(point_[cell], text_.holds(cell, block));
  return cnf_.any(ways);
}

Literal Control::count_round(int cell, Literal begins, Literal round_ends) {
  std::vector<Literal> differs;
  Literal carry = round_ends;
  for (size_t bit = 0; bit < round_[cell].size(); ++bit) {
    Literal& digit = round_[cell][bit];
    const Literal counted = cnf_.differ(digit, carry);
    carry = cnf_.both(digit, carry);
    digit = cnf_.both(counted, -begins);
    differs.push_back(cnf_.differ(counted, text_.count(cell)[bit]));
  }
  return cnf_.both(round_ends, -cnf_.any(differs));
}

Doing Control::step() {
  std::vector<std::vector<Literal>> ways(text_.points());
  const auto go = [&](Literal when, const OneOf& to) {
    for (int point = 0; point < text_.points() && when != kFalse; ++point)
      ways[point].push_back(cnf_.both(when, to[point]));
  };
  ways[text_.end_of(0)].push_back(ended());
  for (int cell = 0; cell < text_.cells(); ++cell) {
    std::vector<Literal> acts;
    for (int action = 0; action <= number_of(Block::press); ++action)
      acts.push_back(text_.holds(cell, static_cast<Block>(action)));
    std::vector<Literal> finished = {cnf_.both(point_[cell], cnf_.any(acts))};
    for (int procedure = 1; procedure < kRoutines; ++procedure) {
      finished.push_back(cnf_.both(point_[text_.end_of(procedure)], called_from_[procedure][cell]));
    }
    const int owner = ProgramText::owner_of_repeat(cell);
    const Literal begins = cnf_.both(point_[cell], text_.repeats(cell));
    const Literal round_ends = point_[text_.end_of(owner)];
    finished.push_back(count_round(cell, begins, round_ends));
    go(cnf_.any({begins, cnf_.both(round_ends, -finished.back())}), text_.first_in(owner));
    go(cnf_.any(finished), text_.next_after(cell));
  }
  for (int procedure = 1; procedure < kRoutines; ++procedure) {
    const Literal calls = doing(call_of(procedure));
    go(calls, text_.first_in(procedure));
    for (int cell = 0; cell < text_.cells(); ++cell) {
      called_from_[procedure][cell] = cnf_.choose(calls, point_[cell], called_from_[procedure][cell]);
    }
  }
  Doing actions{};
  for (size_t action = 0; action < actions.size(); ++action) actions[action] = doing(static_cast<Block>(action));
  for (int point = 0; point < text_.points(); ++point) point_[point] = cnf_.any(ways[point]);
  return actions;
}

void Control::append_state(std::vector<Literal>& state) const {
  state.insert(state.end(), point_.begin(), point_.end());
  for (const OneOf& cells : called_from_) state.insert(state.end(), cells.begin(), cells.end());
  for (const Binary& round : round_) state.insert(state.end(), round.begin(), round.end());
}

}  // namespace lightproof::smt

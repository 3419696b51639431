#include "smt/program_encoding.hpp"

#include <algorithm>
#include <utility>

namespace lightproof::smt {

ProgramEncoding::ProgramEncoding(Cnf& cnf, const Level& level, const Board& board, const Lengths& lengths)
    : cnf_(cnf), level_(level), lengths_(lengths) {
  for (int routine = 0; routine < 3; ++routine) {
    choose_blocks(routine, board);
    shorten_turns(routine);
    gaps_[routine].assign(lengths.blocks[routine] + 1, {kFalse, kFalse});
  }
  if (lengths.blocks[1] > 0 && !lengths.loops) require_two_calls(kCallBody);
  if (lengths.blocks[2] > 0) require_two_calls(kCallHelper);
  if (!lengths.loops && !blocks_[0].empty()) {
    for (const Choice turn : {kLeft, kRight}) cnf_.add({-blocks_[0].back()[turn]});
  }
}

void ProgramEncoding::choose_blocks(int routine, const Board& board) {
  const std::array<bool, 6> possible = {board.ever_moves[kWalk],
                                        board.ever_moves[kJump],
                                        level_.rules.offers(Block::left),
                                        level_.rules.offers(Block::right),
                                        routine == 0 && lengths_.blocks[1] > 0 && !lengths_.loops,
                                        routine < 2 && lengths_.blocks[2] > 0};
  blocks_[routine].resize(lengths_.blocks[routine]);
  for (std::array<Literal, 6>& block : blocks_[routine]) {
    std::ranges::transform(possible, block.begin(), [&](bool can) { return can ? cnf_.fresh() : kFalse; });
    cnf_.exactly_one({block.begin(), block.end()});
  }
}

void ProgramEncoding::shorten_turns(int routine) {
  using Word = std::vector<Choice>;
  const bool both = level_.rules.offers(Block::left) && level_.rules.offers(Block::right);
  const std::vector<Word> needless =
      both ? std::vector<Word>{{kLeft, kRight}, {kRight, kLeft}, Word(2, kRight), Word(3, kLeft)}
           : std::vector<Word>{Word(4, kLeft), Word(4, kRight)};
  for (const Word& word : needless) {
    for (size_t at = 0; at + word.size() <= blocks_[routine].size(); ++at) {
      std::vector<Literal> clause;
      for (size_t i = 0; i < word.size(); ++i) clause.push_back(-blocks_[routine][at + i][word[i]]);
      cnf_.add(clause);
    }
  }
}

void ProgramEncoding::require_two_calls(Choice call) {
  std::vector<Literal> places;
  for (const auto& routine : blocks_) {
    for (const auto& block : routine) places.push_back(block[call]);
  }
  // Whichever place is left out, a call remains.
  for (Literal& left_out : places) {
    const Literal place = std::exchange(left_out, kFalse);
    if (place != kFalse) cnf_.add(places);
    left_out = place;
  }
}

void ProgramEncoding::allow_presses(int size) {
  for (int routine = 0; routine < 3 && level_.rules.offers(Block::press); ++routine) {
    if (routine > 0 && blocks_[routine].empty()) continue;
    for (size_t gap = 0; gap < gaps_[routine].size(); ++gap) {
      const Literal first = cnf_.fresh();
      const Literal second = level_.rules.sticky() || lengths_.blocks[1] == 0 ? kFalse : cnf_.fresh();
      gaps_[routine][gap] = {first, second};
      cnf_.add({-second, first});
      if (gap == 0) continue;
      for (const Choice turn : {kLeft, kRight}) cnf_.add({-first, -blocks_[routine][gap - 1][turn]});
    }
  }
  limit_cost(size);
}

void ProgramEncoding::limit_cost(int size) {
  const Slots slots(level_.rules);
  const int most = size - lengths_.cost(slots) + 1;
  std::array<std::vector<Literal>, 3> at_least;
  for (int routine = 0; routine < 3; ++routine) {
    std::vector<Literal> presses;
    for (const auto& gap : gaps_[routine]) presses.insert(presses.end(), gap.begin(), gap.end());
    at_least[routine] = cnf_.count(presses, most);
  }
  // Cost rises with each count, so the least excessive count in MAIN rules out all above it.
  for (int helper = 0; helper <= most && at_least[2][helper] != kFalse; ++helper) {
    for (int body = 0; body <= most && at_least[1][body] != kFalse; ++body) {
      int main = 0;
      while (lengths_.cost(slots, {main, body, helper}) <= size) ++main;
      cnf_.add({-at_least[0][main], -at_least[1][body], -at_least[2][helper]});
    }
  }
}

Press ProgramEncoding::gap_press(int routine, size_t gap) {
  const auto [first, second] = gaps_[routine][gap];
  return {first, cnf_.both(first, -second)};
}

Unfolded ProgramEncoding::unfold(int routine) {
  std::vector<std::pair<Choice, Unfolded>> callees;
  size_t width = 1;
  for (const Choice call : {kCallBody, kCallHelper}) {
    if (blocks_[routine].empty() || blocks_[routine][0][call] == kFalse) continue;
    callees.emplace_back(call, unfold(call == kCallBody ? 1 : 2));
    width = std::max(width, callees.back().second.steps.size());
  }
  Unfolded whole;
  const auto add_press = [&](size_t at, Press press) {
    Press& sum = whole.presses[at];
    sum = {cnf_.any({sum.some, press.some}), cnf_.differ(sum.odd, press.odd)};
  };
  add_press(0, gap_press(routine, 0));
  size_t gap = 0;
  for (const auto& block : blocks_[routine]) {
    const size_t first = whole.steps.size();
    whole.steps.resize(first + width, {kFalse, kFalse, kFalse, kFalse});
    whole.presses.resize(first + width + 1);
    std::copy_n(block.begin(), 4, whole.steps[first].begin());
    for (const auto& [call, called] : callees) {
      for (size_t at = 0; at <= called.steps.size(); ++at) {
        const Press press = called.presses[at];
        add_press(first + at, {cnf_.both(block[call], press.some), cnf_.both(block[call], press.odd)});
        for (int action = 0; action < 4 && at < called.steps.size(); ++action) {
          Literal& taken = whole.steps[first + at][action];
          taken = cnf_.any({taken, cnf_.both(block[call], called.steps[at][action])});
        }
      }
    }
    add_press(first + width, gap_press(routine, ++gap));
  }
  return whole;
}

std::vector<ProgramEncoding::Spelling> ProgramEncoding::spelling() const {
  std::vector<Spelling> letters;
  for (int routine = 0; routine < 3; ++routine) {
    for (size_t at = 0; at < gaps_[routine].size(); ++at) {
      for (const Literal press : gaps_[routine][at]) letters.push_back({routine, Block::press, press, at});
      for (size_t which = 0; which < kChoices.size() && at < blocks_[routine].size(); ++which) {
        letters.push_back({routine, kChoices[which], blocks_[routine][at][which], at});
      }
    }
    if (lengths_.loops && routine < 2) letters.push_back({routine, kBodyCall, kTrue});
  }
  std::erase_if(letters, [](const Spelling& letter) { return letter.literal == kFalse; });
  return letters;
}

Program read_core(const std::vector<ProgramEncoding::Spelling>& spelling, const std::function<bool(Literal)>& holds) {
  Program core;
  for (const auto& [routine, block, literal, position] : spelling) {
    if (literal == kTrue || holds(literal)) core.routines[routine] += block;
  }
  return core;
}

}  // namespace lightproof::smt

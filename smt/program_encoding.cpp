#include "smt/program_encoding.hpp"

#include <algorithm>
#include <utility>

namespace lightproof::smt {

namespace {

bool may_step(const Position& position) {
  for (size_t choice = 0; choice < position.size(); ++choice) {
    if (!is_turn(kChoices[choice]) && position[choice] != kFalse) return true;
  }
  return false;
}

}  // namespace

ProgramEncoding::ProgramEncoding(Cnf& cnf, const Level& level, const Board& board, const Lengths& lengths)
    : cnf_(cnf), level_(level), lengths_(lengths) {
  for (int routine = 0; routine < kRoutines; ++routine) {
    choose_blocks(routine, board);
    shorten_turns(routine);
    add_up_turns(routine);
    gaps_[routine].assign(blocks_[routine].size() + 1, {kFalse, kFalse});
  }
  for (int procedure = lengths.loops ? 2 : 1; procedure <= lengths.procedures(); ++procedure)
    require_two_calls(procedure);
  if (!lengths.loops && !blocks_[0].empty()) {
    for (const Choice turn : {kLeft, kRight}) cnf_.add({-blocks_[0].back()[turn]});
  }
}

void ProgramEncoding::choose_blocks(int routine, const Board& board) {
  Possible possible = {board.ever_moves[kWalk], board.ever_moves[kJump], level_.rules.offers(Block::left),
                       level_.rules.offers(Block::right)};
  for (int procedure = std::max(routine + 1, lengths_.loops ? 2 : 1); procedure <= lengths_.procedures(); ++procedure) {
    possible[choice_of_call(procedure)] = true;
  }
  if (lengths_.links[routine]) return choose_links(routine, possible);
  for (int block = 0; block < lengths_.blocks[routine]; ++block) cnf_.add({add_position(routine, possible)});
}

// Returns whether it holds a block.
Literal ProgramEncoding::add_position(int routine, const Possible& possible) {
  Position& position = blocks_[routine].emplace_back();
  std::ranges::transform(possible, position.begin(), [&](bool can) { return can ? cnf_.fresh() : kFalse; });
  cnf_.at_most_one({position.begin(), position.end()});
  return cnf_.any({position.begin(), position.end()});
}

// Moves and calls have positions of their own. Those for turns lie between them, and are filled from the front.
void ProgramEncoding::choose_links(int routine, const Possible& possible) {
  const int links = *lengths_.links[routine];
  const int turns = lengths_.blocks[routine] - links;
  Possible steps = possible;
  steps[kLeft] = steps[kRight] = false;
  std::vector<Literal> filled;
  for (int link = 0; link <= links; ++link) {
    if (link > 0) cnf_.add({add_position(routine, steps)});
    for (int at = 0; at < std::min(turns, longest_run_of_turns(level_.rules)); ++at) {
      filled.push_back(
          add_position(routine, {false, false, possible[kLeft], possible[kRight] && (at == 0 || !possible[kLeft])}));
      if (at > 0) cnf_.add({-filled.back(), filled.end()[-2]});
    }
  }
  const std::vector<Literal> at_least = cnf_.count(filled, turns + 1);
  cnf_.add({at_least[turns]});
  cnf_.add({-at_least[turns + 1]});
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
      clause.reserve(word.size());
      for (size_t i = 0; i < word.size(); ++i) clause.push_back(-blocks_[routine][at + i][word[i]]);
      cnf_.add(clause);
    }
  }
}

void ProgramEncoding::add_up_turns(int routine) {
  Links& links = links_[routine];
  for (const Position& block : blocks_[routine]) {
    const Quarters turn = {-cnf_.any({block[kLeft], block[kRight]}), block[kRight], kFalse, block[kLeft]};
    links.turns.back() = sum(cnf_, links.turns.back(), turn);
    if (!may_step(block)) continue;
    links.steps.push_back(block);
    links.turns.push_back(kNoTurn);
  }
}

void ProgramEncoding::require_two_calls(int procedure) {
  std::vector<Literal> places;
  for (const auto& routine : blocks_) {
    for (const auto& block : routine) places.push_back(block[choice_of_call(procedure)]);
  }
  // Whichever place is left out, a call remains.
  for (Literal& left_out : places) {
    const Literal place = std::exchange(left_out, kFalse);
    if (place != kFalse) cnf_.add(places);
    left_out = place;
  }
}

void ProgramEncoding::allow_presses(int size) {
  const bool may_press_twice = !level_.rules.sticky() && lengths_.blocks[1] > 0 && lengths_.total() + 2 <= size;
  for (int routine = 0; routine < kRoutines && level_.rules.offers(Block::press); ++routine) {
    if (routine > 0 && blocks_[routine].empty()) continue;
    for (size_t gap = 0; gap < gaps_[routine].size(); ++gap) {
      if (gap > 0 && !may_step(blocks_[routine][gap - 1])) continue;
      const Literal first = cnf_.fresh();
      const Literal second = !may_press_twice ? kFalse : cnf_.fresh();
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
  std::array<std::vector<Literal>, kRoutines> at_least;
  for (int routine = 0; routine < kRoutines; ++routine) {
    std::vector<Literal> presses;
    for (const auto& gap : gaps_[routine]) presses.insert(presses.end(), gap.begin(), gap.end());
    at_least[routine] = cnf_.count(presses, most);
  }
  // Cost rises with each count, so the least excessive count in MAIN rules out all above it.
  CoreLengths presses{};
  for (int routine = 1; routine < kRoutines;) {
    presses[0] = 0;
    while (lengths_.cost(slots, presses) <= size) ++presses[0];
    std::vector<Literal> fewer(kRoutines);
    for (int one = 0; one < kRoutines; ++one) fewer[one] = -at_least[one][presses[one]];
    cnf_.add(fewer);
    // The procedures' counts go through all their values, like the digits of a number.
    for (routine = 1; routine < kRoutines; presses[routine++] = 0) {
      if (++presses[routine] <= most && at_least[routine][presses[routine]] != kFalse) break;
    }
  }
}

Press ProgramEncoding::gap_press(int routine, size_t gap) {
  const auto [first, second] = gaps_[routine][gap];
  return {first, cnf_.both(first, -second)};
}

Unfolded ProgramEncoding::unfold(int routine) {
  std::vector<std::pair<int, Unfolded>> callees;
  size_t width = 1;
  for (int procedure = 1; procedure < kRoutines; ++procedure) {
    const int call = choice_of_call(procedure);
    if (std::ranges::all_of(blocks_[routine], [&](const Position& block) { return block[call] == kFalse; })) continue;
    callees.emplace_back(call, unfold(procedure));
    width = std::max(width, callees.back().second.steps.size());
  }
  Unfolded whole;
  const auto add_press = [&](size_t at, Press press) {
    Press& sum = whole.presses[at];
    sum = {cnf_.any({sum.some, press.some}), cnf_.differ(sum.odd, press.odd)};
  };
  add_press(0, gap_press(routine, 0));
  size_t gap = 0;
  auto turn = links_[routine].turns.begin();
  for (const auto& block : blocks_[routine]) {
    ++gap;
    if (!may_step(block)) continue;
    whole.last_turn = sum(cnf_, whole.last_turn, *turn++);
    const size_t first = whole.steps.size();
    whole.steps.push_back({std::exchange(whole.last_turn, kNoTurn), {block[kWalk], block[kJump]}});
    whole.steps.resize(first + width);
    whole.presses.resize(first + width + 1);
    for (const auto& [call, called] : callees) {
      for (size_t at = 0; at <= called.steps.size(); ++at) {
        const Press press = called.presses[at];
        add_press(first + at, {cnf_.both(block[call], press.some), cnf_.both(block[call], press.odd)});
      }
      for (size_t at = 0; at < called.steps.size(); ++at) {
        Step& step = whole.steps[first + at];
        step.turn = sum(cnf_, step.turn, only_if(cnf_, block[call], called.steps[at].turn));
        for (int move = 0; move < kMoves; ++move) {
          step.moves[move] = cnf_.any({step.moves[move], cnf_.both(block[call], called.steps[at].moves[move])});
        }
      }
      whole.last_turn = sum(cnf_, whole.last_turn, only_if(cnf_, block[call], called.last_turn));
    }
    add_press(first + width, gap_press(routine, gap));
  }
  whole.last_turn = sum(cnf_, whole.last_turn, *turn);
  return whole;
}

std::vector<ProgramEncoding::Spelling> ProgramEncoding::spelling() const {
  std::vector<Spelling> letters;
  for (int routine = 0; routine < kRoutines; ++routine) {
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

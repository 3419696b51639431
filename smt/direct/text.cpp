#include "smt/direct/text.hpp"

#include <bit>

namespace lightproof::smt {

ProgramText::ProgramText(Cnf& cnf, const Rules& rules, int size)
    : cnf_(cnf), rules_(rules), blocks_(size), owners_(size), counts_(size) {
  for (int cell = 0; cell < size; ++cell) {
    choose_block(cell);
    choose_owner(cell);
  }
  keep_to_slots();
  if (!rules.recursion) forbid_recursion();
  for (int owner = 0; owner < owners(); ++owner) first_.push_back(first_from(0, owner));
  for (int cell = 0; cell < size; ++cell) {
    OneOf& next = next_.emplace_back(points(), kFalse);
    for (int owner = 0; owner < owners(); ++owner) {
      const OneOf later = first_from(cell + 1, owner);
      for (int point = 0; point < points(); ++point)
        next[point] = cnf_.any({next[point], cnf_.both(owners_[cell][owner], later[point])});
    }
  }
}

void ProgramText::choose_block(int cell) {
  for (const Block block : BlockSet().list()) {
    const bool offered = is_call(block) ? rules_.room(callee(block)) > 0 : rules_.offers(block);
    blocks_[cell].push_back(offered ? cnf_.fresh() : kFalse);
  }
  blocks_[cell].push_back(rules_.repeats() ? cnf_.fresh() : kFalse);
  cnf_.exactly_one(blocks_[cell]);

  Binary& count = counts_[cell];
  while (std::ssize(count) < std::bit_width(static_cast<unsigned>(rules_.largest_count))) count.push_back(cnf_.fresh());
  for (int value = 0; rules_.repeats() && value < 1 << count.size(); ++value) {
    if (value >= 2 && value <= rules_.largest_count) continue;
    std::vector<Literal> differs = count;
    for (size_t bit = 0; bit < count.size(); ++bit) differs[bit] *= (value >> bit & 1) != 0 ? -1 : 1;
    cnf_.add(differs);
  }
}

// The cells stand as in the program's text: routine by routine, and a repeat's blocks right after it.
void ProgramText::choose_owner(int cell) {
  OneOf& mine = owners_[cell] = OneOf(owners(), kFalse);
  for (int routine = 0; routine < kRoutines; ++routine) {
    if (rules_.room(routine) > 0) mine[routine] = cnf_.fresh();
    for (int later = routine + 1; later < kRoutines && cell > 0; ++later)
      cnf_.add({-mine[routine], -owners_[cell - 1][later]});
  }
  for (int repeat = 0; repeat < cell && rules_.repeats(); ++repeat) {
    const Literal inside = mine[owner_of_repeat(repeat)] = cnf_.fresh();
    cnf_.add({-inside, repeats(repeat)});
    for (int between = repeat + 1; between < cell; ++between) {
      for (int outer = 0; outer < owner_of_repeat(repeat); ++outer) cnf_.add({-inside, -owners_[between][outer]});
    }
  }
  cnf_.exactly_one(mine);
}

void ProgramText::keep_to_slots() {
  for (int routine = 0; routine < kRoutines; ++routine) {
    const int room = rules_.room(routine);
    if (room == 0 || room >= cells()) continue;
    std::vector<Literal> owned;
    owned.reserve(owners_.size());
    for (const OneOf& owner : owners_) owned.push_back(rules_.repeats() ? kTrue : owner[routine]);
    cnf_.add({-cnf_.count(owned, room + 1).back()});
  }
}

void ProgramText::forbid_recursion() {
  std::array<std::array<Literal, kRoutines>, kRoutines> leads{};
  for (int from = 1; from < kRoutines; ++from) {
    for (int to = 1; to < kRoutines; ++to) leads[from][to] = from == to ? kFalse : cnf_.fresh();
  }
  for (int from = 1; from < kRoutines; ++from) {
    for (int to = 1; to < kRoutines; ++to) {
      for (int cell = 0; cell < cells(); ++cell)
        cnf_.add({-owners_[cell][from], -holds(cell, call_of(to)), leads[from][to]});
      for (int beyond = 1; beyond < kRoutines; ++beyond)
        cnf_.add({-leads[from][to], -leads[to][beyond], leads[from][beyond]});
    }
  }
}

// The owner's first cell from this one on, or else its end.
OneOf ProgramText::first_from(int cell, int owner) {
  OneOf point(points(), kFalse);
  Literal none = kTrue;
  for (; cell < cells(); ++cell) {
    point[cell] = cnf_.both(none, owners_[cell][owner]);
    none = cnf_.both(none, -owners_[cell][owner]);
  }
  point[end_of(owner)] = none;
  return point;
}

Program ProgramText::read(const std::function<bool(Literal)>& is_true) const {
  const auto which = [&](const OneOf& choice) {
    return std::ranges::find_if(choice, [&](Literal one) { return one != kFalse && is_true(one); }) - choice.begin();
  };
  std::vector<Blocks> owned(owners());
  for (int cell = cells() - 1; cell >= 0; --cell) {
    int count = 0;
    for (size_t bit = 0; bit < counts_[cell].size(); ++bit) count |= is_true(counts_[cell][bit]) ? 1 << bit : 0;
    const auto block = static_cast<Block>(which(blocks_[cell]));
    owned[which(owners_[cell])].insert(
        0, block > Block::call4 ? repeated(count, owned[owner_of_repeat(cell)]) : Blocks{block});
  }
  Program program;
  std::copy_n(owned.begin(), kRoutines, program.routines.begin());
  return program;
}

}  // namespace lightproof::smt

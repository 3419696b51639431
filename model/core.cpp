#include "model/core.hpp"

#include <algorithm>

namespace lightproof {
namespace {

Program with_procedures_swapped(Program program) {
  std::swap(program.routines[1], program.routines[2]);
  for (Blocks& routine : program.routines) {
    for (Block& block : routine) block = is_call(block) ? call_of(3 - callee(block)) : block;
  }
  return program;
}

}  // namespace

int Slots::cost(int main, int first, int second) const {
  const int blocks = main + first + second;
  int best = kNoFit;
  for (const int own : {1, 2}) {
    const int room = room_[own];
    const int other = room_[3 - own];
    if (main <= room_[0] && first <= room && second <= other) return blocks;
    if (second > 0) continue;
    // A spare procedure lends its slots to a routine, less the one that the call takes.
    if (main < room_[0] + other && first <= room) best = std::min(best, blocks + 1);
    if (main <= room_[0] && first < room + other) best = std::min(best, blocks + 1);
    if (first == 0 && main < room_[0] + room + other - 1) best = std::min(best, blocks + 2);
  }
  return best;
}

int Slots::cost(const Program& core) const {
  const auto length = [&](int routine) { return static_cast<int>(core.routines[routine].size()); };
  return cost(length(0), std::max(length(1), length(2)), std::min(length(1), length(2)));
}

bool Slots::move_out(const Program& program, int moves, const std::function<bool(const Program&)>& visit) const {
  int excess = 0;
  int spare_room = 0;
  for (int routine = 0; routine < 3; ++routine) {
    const int length = static_cast<int>(program.routines[routine].size());
    excess += std::max(0, length - room_[routine]);
    if (length == 0) spare_room += std::max(0, room_[routine] - 1);
  }
  if (moves == 0) return excess > 0 || visit(program);
  if (excess > spare_room) return true;
  for (const int spare : {1, 2}) {
    if (!program.routines[spare].empty() || room_[spare] == 0) continue;
    for (int routine = 0; routine < 3; ++routine) {
      const Blocks& blocks = program.routines[routine];
      // A stretch may overflow its procedure only if a later move can relieve it.
      for (size_t length = std::min<size_t>(blocks.size(), moves > 1 ? spare_room + 1 : room_[spare]); length > 1;
           --length) {
        for (size_t from = 0; from + length <= blocks.size(); ++from) {
          Program moved = program;
          moved.routines[spare] = blocks.substr(from, length);
          moved.routines[routine].replace(from, length, 1, call_of(spare));
          if (!move_out(moved, moves - 1, visit)) return false;
        }
      }
    }
  }
  return true;
}

void Slots::for_each_program(const Program& core, const std::function<bool(const Program&)>& visit) const {
  const int moves = cost(core) - core.blocks();
  if (moves <= 2 && move_out(core, moves, visit)) move_out(with_procedures_swapped(core), moves, visit);
}

Program Slots::fit(const Program& core) const {
  Program fitted;
  for_each_program(core, [&](const Program& program) {
    fitted = program;
    return false;
  });
  return fitted;
}

}  // namespace lightproof

#include "model/core.hpp"

#include <algorithm>
#include <numeric>

namespace lightproof {

CoreLengths lengths_of(const Program& core) {
  CoreLengths lengths{};
  std::ranges::transform(core.routines, lengths.begin(), [](const Blocks& blocks) { return std::ssize(blocks); });
  lengths[kMain] -= static_cast<int>(std::ranges::count(core.routines[kMain], Block::end_of_repeat));
  return lengths;
}

Slots::Slots(const Rules& rules) {
  for (int routine = 0; routine < kRoutines; ++routine) sorted_room_[routine] = room_[routine] = rules.room(routine);
  std::sort(sorted_room_.begin() + 1, sorted_room_.end(), std::greater());
}

int Slots::total() const { return std::accumulate(room_.begin(), room_.end(), 0); }

// Each way to give the used procedures names that the level offers.
bool Slots::for_each_naming(const std::vector<int>& used,
                            const std::function<bool(const Renaming&, Spares)>& visit) const {
  std::vector<int> offered;
  for (int procedure = 1; procedure < kRoutines; ++procedure) {
    if (room_[procedure] > 0) offered.push_back(procedure);
  }
  if (offered.size() < used.size()) return true;
  const auto unused = offered.begin() + std::ssize(used);
  do {
    Renaming names{};
    Spares spares = 0;
    for (size_t i = 0; i < used.size(); ++i) names[used[i]] = offered[i];
    for (auto spare = unused; spare != offered.end(); ++spare) spares |= 1U << *spare;
    if (!visit(names, spares)) return false;
    std::reverse(unused, offered.end());
  } while (std::next_permutation(offered.begin(), offered.end()));
  return true;
}

// A spare procedure lends its slots to a routine, less the one that the call takes.
int Slots::fewest_moves(CoreLengths lengths, Spares spares) const {
  int routine = 0;
  while (routine < kRoutines && lengths[routine] <= room_[routine]) ++routine;
  if (routine == kRoutines) return 0;
  int fewest = kNoFit;
  for (int spare = 1; spare < kRoutines; ++spare) {
    if ((spares >> spare & 1) == 0) continue;
    CoreLengths relieved = lengths;
    relieved[routine] -= room_[spare] - 1;
    fewest = std::min(fewest, 1 + fewest_moves(relieved, spares & ~(1U << spare)));
  }
  return fewest;
}

int Slots::cost(CoreLengths lengths) const {
  const int blocks = std::accumulate(lengths.begin(), lengths.end(), 0);
  std::sort(lengths.begin() + 1, lengths.end(), std::greater());
  if (std::ranges::equal(lengths, sorted_room_, std::less_equal())) return blocks;
  // Without a spare procedure nothing can move.
  const auto unused = std::find(lengths.begin() + 1, lengths.end(), 0);
  if (unused == lengths.end() || sorted_room_[unused - lengths.begin()] == 0) return kNoFit;
  std::vector<int> used;
  for (int procedure = 1; procedure < kRoutines && lengths[procedure] > 0; ++procedure) used.push_back(procedure);
  int moves = kNoFit;
  for_each_naming(used, [&](const Renaming& names, Spares spares) {
    CoreLengths named = {lengths[kMain]};
    for (const int procedure : used) named[names[procedure]] = lengths[procedure];
    moves = std::min(moves, fewest_moves(named, spares));
    return moves > 1;
  });
  return std::min(blocks + moves, kNoFit);
}

bool Slots::move_out(const Program& program, Spares spares, int moves, const Visit& visit) const {
  if (fewest_moves(lengths_of(program), spares) > moves || std::popcount(spares) < moves) return true;
  if (moves == 0) return visit(program);
  for (int spare = 1; spare < kRoutines; ++spare) {
    if ((spares >> spare & 1) == 0) continue;
    for (int routine = 0; routine < kRoutines; ++routine) {
      if ((spares >> routine & 1) != 0 || room_[routine] == 0) continue;
      const Blocks& blocks = program.routines[routine];
      const Spares others = spares & ~(1U << spare);
      for (int length = static_cast<int>(blocks.size()); length >= 0; --length) {
        CoreLengths after = lengths_of(program);
        after[spare] = length;
        after[routine] -= length - 1;
        if (fewest_moves(after, others) >= moves) continue;
        for (size_t from = 0; from + length <= blocks.size(); ++from) {
          Program moved = program;
          moved.routines[spare] = blocks.substr(from, length);
          moved.routines[routine].replace(from, length, 1, call_of(spare));
          if (!move_out(moved, others, moves - 1, visit)) return false;
        }
      }
    }
  }
  return true;
}

void Slots::for_each_program(const Program& core, int size, const Visit& visit) const {
  std::vector<int> used;
  for (int procedure = 1; procedure < kRoutines; ++procedure) {
    const auto calls_it = [&](const Blocks& routine) { return routine.contains(call_of(procedure)); };
    if (!core.routines[procedure].empty() || std::ranges::any_of(core.routines, calls_it)) used.push_back(procedure);
  }
  for_each_naming(used, [&](const Renaming& names, Spares spares) {
    return move_out(renamed(core, names), spares, size - core.blocks(), visit);
  });
}

Program Slots::fit(const Program& core) const {
  Program fitted;
  for_each_program(core, cost(core), [&](const Program& program) {
    fitted = program;
    return false;
  });
  return fitted;
}

}  // namespace lightproof

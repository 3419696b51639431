#include "smt/route_encoding.hpp"

namespace lightproof::smt {
namespace {

// The true tile forces the next one, and at most one tile holds, so the places follow from the program.
Place move(Cnf& cnf, const Board& board, const Place& before, const std::array<Facing, kMoves>& goes, Hints hints) {
  Place after(board.size(), kFalse);
  std::vector<std::vector<Literal>> origins(board.size());
  const auto arrive = [&](int from, int to) {
    if (after[to] == kFalse) after[to] = cnf.fresh();
    origins[to].push_back(before[from]);
    return after[to];
  };
  for (int tile = 0; tile < board.size(); ++tile) {
    if (before[tile] == kFalse) continue;
    std::vector<Literal> stays = {-before[tile], arrive(tile, tile)};
    for (int way = 0; way < 4 * kMoves; ++way) {
      const Literal tries = goes[way / 4][way % 4];
      const int to = board.leads_to[tile][way / 4][way % 4];
      if (tries == kFalse || to == tile) continue;
      cnf.add({-before[tile], -tries, arrive(tile, to)});
      stays.push_back(tries);
    }
    cnf.add(stays);
  }
  cnf.at_most_one(after);
  for (int tile = 0; tile < board.size() && hints == Hints::origins; ++tile) {
    origins[tile].push_back(-after[tile]);
    cnf.add(origins[tile]);
  }
  return after;
}

Facing turn(Cnf& cnf, const Facing& facing, const Action& action) {
  const Literal turns = cnf.any({action[kLeft], action[kRight]});
  if (turns == kFalse) return facing;
  const Facing after = {cnf.fresh(), cnf.fresh(), cnf.fresh(), cnf.fresh()};
  for (int from = 0; from < 4; ++from) {
    for (const auto& [when, quarters] :
         {std::pair(-turns, 0), std::pair(action[kRight], 1), std::pair(action[kLeft], 3)}) {
      cnf.add({-when, -facing[from], after[(from + quarters) % 4]});
      cnf.add({-when, facing[from], -after[(from + quarters) % 4]});
    }
  }
  cnf.exactly_one({after.begin(), after.end()});
  return after;
}

}  // namespace

Headings follow_turns(Cnf& cnf, const Facing& first, const std::vector<Action>& steps) {
  Headings headings = {.last = first};
  for (const Action& action : steps) {
    auto& goes = headings.goes.emplace_back();
    for (int move = 0; move < kMoves; ++move) {
      for (int facing = 0; facing < 4; ++facing) goes[move][facing] = cnf.both(action[move], headings.last[facing]);
    }
    headings.last = turn(cnf, headings.last, action);
  }
  return headings;
}

void follow_moves(Cnf& cnf, const Board& board, const Headings& headings, Hints hints, std::vector<Place>& places) {
  for (const auto& goes : headings.goes) places.push_back(move(cnf, board, places.back(), goes, hints));
}

}  // namespace lightproof::smt

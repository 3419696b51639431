#include "smt/route_encoding.hpp"

#include <utility>

namespace lightproof::smt {
namespace {

using Origins = std::vector<std::vector<Literal>>;  // by tile

Place move(Cnf& cnf, const Board& board, const Place& before, const std::array<Facing, kMoves>& goes,
           Origins& origins) {
  Place after(board.size(), kFalse);
  origins.assign(board.size(), {});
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
  return after;
}

}  // namespace

Headings follow_turns(Cnf& cnf, const Facing& first, const Unfolded& routine) {
  Headings headings = {.last = first};
  for (const Step& step : routine.steps) {
    headings.last = sum(cnf, headings.last, step.turn);
    auto& goes = headings.goes.emplace_back();
    for (int move = 0; move < kMoves; ++move) {
      for (int facing = 0; facing < 4; ++facing) goes[move][facing] = cnf.both(step.moves[move], headings.last[facing]);
    }
  }
  headings.last = sum(cnf, headings.last, routine.last_turn);
  return headings;
}

void follow_main(Cnf& cnf, const Board& board, const Headings& headings, std::vector<Place>& places) {
  Origins origins;
  for (const auto& goes : headings.goes) {
    places.push_back(move(cnf, board, places.back(), goes, origins));
    cnf.at_most_one(places.back());
    for (int tile = 0; tile < board.size(); ++tile) {
      origins[tile].push_back(-places.back()[tile]);
      cnf.add(origins[tile]);
    }
  }
}

void follow_period(Cnf& cnf, const Board& board, const Headings& headings, std::vector<Place>& places) {
  Origins origins;
  for (const auto& goes : headings.goes) places.push_back(move(cnf, board, places.back(), goes, origins));
}

void rule_out_tiles(Cnf& cnf, Place place, const std::vector<int>& tiles) {
  std::vector<Literal> kinds;
  for (const int tile : tiles) {
    if (tile >= 0 && place[tile] != kFalse) kinds.push_back(std::exchange(place[tile], kFalse));
  }
  if (kinds.empty()) return;
  const Literal elsewhere = kinds.emplace_back(cnf.fresh());
  for (const Literal tile : place) cnf.add({-tile, elsewhere});
  cnf.at_most_one(kinds);
}

}  // namespace lightproof::smt

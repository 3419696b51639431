#include "proofs/lower_bound/pruning/shortest_turns.hpp"

namespace lightproof {

std::vector<Turn> shortest_turns(const Rules& rules, Ties ties) {
  const bool left = rules.offers(Block::left);
  const bool right = rules.offers(Block::right);
  std::vector<Turn> turns;
  turns.reserve(5);  // if it grows, GCC warns of an overflow that cannot happen
  turns.emplace_back();
  const auto add = [&](int count, Block turn) {
    turns.push_back({Blocks(count, turn), turn == Block::right ? count : 4 - count});
  };
  if (left) add(1, Block::left);
  if (right) add(1, Block::right);
  if (left) add(2, Block::left);
  if (right && (!left || ties == Ties::keep)) add(2, Block::right);
  if (left != right) add(3, left ? Block::left : Block::right);
  return turns;
}

}  // namespace lightproof

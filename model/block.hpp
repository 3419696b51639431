// The blocks that programs are made of.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lightproof {

// The numbers after these are repeats, one for each count. A repeat's blocks follow it, up to its `end_of_repeat`,
// which is only punctuation.
enum class Block : std::uint8_t { forward, left, right, jump, press, call1, call2, call3, call4, end_of_repeat };

inline constexpr int kProcedures = 4;
inline constexpr int kLargestCount = 99;

// The blocks that change the pose. Their numbers, 0 to 3, index every table of moves.
inline constexpr std::array kActions = {Block::forward, Block::left, Block::right, Block::jump};

constexpr int number_of(Block block) { return static_cast<int>(block); }
constexpr char letter_of(Block block) { return block > Block::end_of_repeat ? '(' : "FLRJX1234)"[number_of(block)]; }

// In any case, and with W and S for F and X.
std::optional<Block> block_for(char letter);

constexpr bool is_turn(Block block) { return block == Block::left || block == Block::right; }
constexpr bool is_move(Block block) { return block == Block::forward || block == Block::jump; }
constexpr int turned_facing(int facing, Block turn) { return (facing + (turn == Block::right ? 1 : 3)) % 4; }

constexpr bool is_call(Block block) { return block > Block::press && block < Block::end_of_repeat; }
constexpr int callee(Block call) { return number_of(call) - number_of(Block::press); }
constexpr Block call_of(int procedure) { return static_cast<Block>(number_of(Block::press) + procedure); }

constexpr bool is_repeat(Block block) { return block > Block::end_of_repeat; }
constexpr int count_of(Block repeat) { return number_of(repeat) - number_of(Block::end_of_repeat); }
constexpr Block repeat_of(int count) { return static_cast<Block>(number_of(Block::end_of_repeat) + count); }

// Lets a sequence of blocks be a standard string, which needs no allocation while it is short. It sorts as its letters,
// and repeats by their counts.
struct BlockTraits {
  using char_type = Block;
  static constexpr void assign(Block& to, Block from) { to = from; }
  static constexpr Block* assign(Block* to, size_t count, Block block) { return std::fill_n(to, count, block) - count; }
  static constexpr bool eq(Block a, Block b) { return a == b; }
  static constexpr int rank(Block block) { return letter_of(block) << 8 | number_of(block); }
  static constexpr bool lt(Block a, Block b) { return rank(a) < rank(b); }
  static constexpr int compare(const Block* a, const Block* b, size_t count) {
    const auto [in_a, in_b] = std::mismatch(a, a + count, b);
    return in_a == a + count ? 0 : rank(*in_a) - rank(*in_b);
  }
  static constexpr const Block* find(const Block* in, size_t count, Block block) {
    const Block* const found = std::find(in, in + count, block);
    return found == in + count ? nullptr : found;
  }
  static Block* move(Block* to, const Block* from, size_t count) {
    return count == 0 ? to : static_cast<Block*>(__builtin_memmove(to, from, count));
  }
  static Block* copy(Block* to, const Block* from, size_t count) { return move(to, from, count); }
};

using Blocks = std::basic_string<Block, BlockTraits>;
using BlocksView = std::basic_string_view<Block, BlockTraits>;

// The blocks inside the repeat with which `blocks` begin.
BlocksView repeated_blocks(BlocksView blocks);
inline Blocks repeated(int count, const Blocks& body) { return repeat_of(count) + body + Block::end_of_repeat; }

std::string letters_of(BlocksView blocks);
Blocks blocks_of(std::string_view letters);  // for our own text: each must be a block's letter

}  // namespace lightproof

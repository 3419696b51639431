#include "model/block.hpp"

#include <cctype>

namespace lightproof {

std::optional<Block> block_for(char letter) {
  const int capital = std::toupper(static_cast<unsigned char>(letter));
  if (capital == 'W') return Block::forward;
  if (capital == 'S') return Block::press;
  for (int number = 0; number <= number_of(Block::call4); ++number) {
    if (letter_of(static_cast<Block>(number)) == capital) return static_cast<Block>(number);
  }
  return {};
}

BlocksView repeated_blocks(BlocksView blocks) {
  size_t end = 1;
  for (int depth = 1; (depth += is_repeat(blocks[end]) ? 1 : blocks[end] == Block::end_of_repeat ? -1 : 0) > 0;) ++end;
  return blocks.substr(1, end - 1);
}

std::string letters_of(BlocksView blocks) {
  std::string letters;
  for (const Block block : blocks) {
    if (is_repeat(block)) letters += std::to_string(count_of(block));
    letters += letter_of(block);
  }
  return letters;
}

Blocks blocks_of(std::string_view letters) {
  Blocks blocks;
  for (const char letter : letters) blocks += block_for(letter).value();
  return blocks;
}

}  // namespace lightproof

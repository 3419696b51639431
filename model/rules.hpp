// What a level allows, and how its lights behave. Every result holds under one set of these.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "model/block.hpp"

namespace lightproof {

inline constexpr int kLargestNumber = 1'000'000;  // of a height, a slot count or a block count

enum class LightRule { toggle, sticky };
std::string_view light_rule_name(LightRule rule);

// The blocks that a level can offer.
inline constexpr std::array kCommands = {Block::forward, Block::left,  Block::right, Block::jump,
                                         Block::press,   Block::call1, Block::call2};

class BlockSet {
 public:
  explicit BlockSet(BlocksView blocks) {
    for (const Block block : blocks) bits_ |= 1U << number_of(block);
  }

  bool contains(Block block) const { return (bits_ >> number_of(block) & 1) != 0; }
  Blocks list() const;  // in the order of their numbers
  bool operator==(const BlockSet&) const = default;

 private:
  unsigned bits_ = 0;
};

struct Rules {
  std::optional<std::array<int, 3>> slots;  // MAIN, P1, P2
  BlockSet commands{BlocksView(kCommands.data(), kCommands.size())};
  LightRule lights = LightRule::toggle;

  bool offers(Block block) const { return commands.contains(block); }
  bool sticky() const { return lights == LightRule::sticky; }

  // The most blocks in routine 0 (MAIN) to 4: 0 if the routine cannot be used, kLargestNumber if there is no limit.
  int room(int routine) const;

  // How many of P1 and P2 can be used. Optima are over programs with no others.
  int procedures() const;

  bool operator==(const Rules&) const = default;
};

// "toggle, slots 12 8 8, FLRJX12"
std::string rules_text(const Rules& rules);

// The programs that an optimum is over: "at most two procedures; toggle, slots 12 8 8, FLRJX12".
std::string scope_text(const Rules& rules);

}  // namespace lightproof

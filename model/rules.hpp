// What a level allows, and how its lights and jumps behave. Every result holds under one set of these.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/block.hpp"

namespace lightproof {

inline constexpr int kLargestNumber = 1'000'000;  // of a height, a slot count or a block count

enum class LightRule { toggle, sticky };
std::string_view light_rule_name(LightRule rule);

enum class JumpDown { any, one };
std::string_view jump_down_name(JumpDown rule);

// A set of actions and calls.
class BlockSet {
 public:
  BlockSet() = default;  // all of them
  explicit BlockSet(BlocksView blocks) : bits_(0) {
    for (const Block block : blocks) bits_ |= 1U << number_of(block);
  }

  bool contains(Block block) const { return (bits_ >> number_of(block) & 1) != 0; }
  Blocks list() const;  // in the order of their numbers
  bool operator==(const BlockSet&) const = default;

 private:
  unsigned bits_ = (2U << number_of(Block::call4)) - 1;
};

// The fields are the lines of a level file. The functions say what follows from them together.
struct Rules {
  std::vector<int> slots;  // MAIN and then each procedure; empty for no limit
  BlockSet commands;
  LightRule lights = LightRule::toggle;
  std::optional<int> most_procedures;
  bool recursion = true;
  int largest_count = 0;  // of a repeat; 0 if there are none
  JumpDown jump_down = JumpDown::any;

  bool sticky() const { return lights == LightRule::sticky; }
  bool repeats() const { return largest_count > 0; }

  // Of an action or a call.
  bool offers(Block block) const { return commands.contains(block) && callee(block) <= last_procedure(); }
  Blocks offered() const;

  // Those after it do not exist.
  int last_procedure() const;

  // The most blocks in routine 0 (MAIN) to 4: 0 if the routine cannot be used, kLargestNumber if there is no limit.
  int room(int routine) const;

  // How many procedures can be used. Optima are over programs with no others.
  int procedures() const;

  // For programs that people wrote: a level that says nothing of its procedures lets them use four.
  Rules for_players() const;

  bool operator==(const Rules&) const = default;
};

// Throws InputError, with a bare cause, if the lines contradict each other.
void require_consistent(const Rules& rules);

// "toggle, slots 12 8 8, FLRJX12, no recursion"
std::string rules_text(const Rules& rules);

// "at most two procedures"
std::string procedures_text(int procedures);

// The programs that an optimum is over: "at most two procedures; toggle, slots 12 8 8, FLRJX12".
std::string scope_text(const Rules& rules);

}  // namespace lightproof

#include "model/rules.hpp"

#include <fmt/format.h>

namespace lightproof {

std::string_view light_rule_name(LightRule rule) { return rule == LightRule::sticky ? "sticky" : "toggle"; }

Blocks BlockSet::list() const {
  Blocks blocks;
  for (int number = 0; bits_ >> number != 0; ++number) {
    if (contains(static_cast<Block>(number))) blocks += static_cast<Block>(number);
  }
  return blocks;
}

int Rules::room(int routine) const {
  if (routine > 2) return !slots && offers(Block::call1) && offers(Block::call2) ? kLargestNumber : 0;
  if (routine > 0 && !offers(call_of(routine))) return 0;
  return slots ? (*slots)[routine] : kLargestNumber;
}

int Rules::procedures() const { return (room(1) > 0 ? 1 : 0) + (room(2) > 0 ? 1 : 0); }

std::string rules_text(const Rules& rules) {
  const std::string slots = rules.slots ? fmt::format("slots {}", fmt::join(*rules.slots, " ")) : "no slot limit";
  return fmt::format("{}, {}, {}", light_rule_name(rules.lights), slots, letters_of(rules.commands.list()));
}

std::string scope_text(const Rules& rules) {
  constexpr std::array kProcedures = {"no procedures", "at most one procedure", "at most two procedures"};
  return fmt::format("{}; {}", kProcedures[rules.procedures()], rules_text(rules));
}

}  // namespace lightproof

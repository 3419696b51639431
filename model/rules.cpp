#include "model/rules.hpp"

#include <fmt/format.h>

#include "base/input_error.hpp"

namespace lightproof {

std::string_view light_rule_name(LightRule rule) { return rule == LightRule::sticky ? "sticky" : "toggle"; }

std::string_view jump_down_name(JumpDown rule) { return rule == JumpDown::one ? "one" : "any"; }

Blocks BlockSet::list() const {
  Blocks blocks;
  for (int number = 0; bits_ >> number != 0; ++number) {
    if (contains(static_cast<Block>(number))) blocks += static_cast<Block>(number);
  }
  return blocks;
}

Blocks Rules::offered() const {
  Blocks blocks = commands.list();
  std::erase_if(blocks, [&](Block block) { return !offers(block); });
  return blocks;
}

int Rules::last_procedure() const {
  if (repeats()) return 0;
  if (slots.empty()) return most_procedures.value_or(2);
  return std::min(static_cast<int>(slots.size()) - 1, most_procedures.value_or(kProcedures));
}

int Rules::room(int routine) const {
  if (routine > 0 && !offers(call_of(routine))) return 0;
  return slots.empty() ? kLargestNumber : slots[routine];
}

int Rules::procedures() const {
  int count = 0;
  for (int procedure = 1; procedure <= kProcedures; ++procedure) count += room(procedure) > 0 ? 1 : 0;
  return count;
}

Rules Rules::for_players() const {
  Rules wider = *this;
  if (slots.empty() && !most_procedures && procedures() == 2) {
    wider.most_procedures = kProcedures;
    wider.commands = BlockSet(commands.list() + Block::call3 + Block::call4);
  }
  return wider;
}

void require_consistent(const Rules& rules) {
  if (!rules.repeats()) return;
  if (rules.most_procedures > 0) {
    throw InputError("a level has procedures or repeats, never both; remove one, as with --set procedures=none");
  }
  if (rules.slots.size() > 1) {
    throw InputError("with 'repeat', 'slots' is one number, the most blocks in all; --set slots=none removes it");
  }
}

std::string rules_text(const Rules& rules) {
  std::string text =
      fmt::format("{}, {}, {}", light_rule_name(rules.lights),
                  rules.slots.empty() ? "no slot limit" : fmt::format("slots {}", fmt::join(rules.slots, " ")),
                  letters_of(rules.offered()));
  if (rules.repeats()) text += fmt::format(", repeats up to {}", rules.largest_count);
  if (!rules.recursion) text += ", no recursion";
  if (rules.jump_down == JumpDown::one) text += ", jumps down by one";
  return text;
}

std::string procedures_text(int procedures) {
  constexpr std::array kTexts = {"no procedures", "at most one procedure", "at most two procedures",
                                 "at most three procedures", "at most four procedures"};
  return kTexts[procedures];
}

std::string scope_text(const Rules& rules) { return procedures_text(rules.procedures()) + "; " + rules_text(rules); }

}  // namespace lightproof

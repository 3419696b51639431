#include "model/allowed.hpp"

#include <fmt/format.h>

#include <optional>

#include "base/input_error.hpp"

namespace lightproof {
namespace {

struct Breach {
  std::string cause;
  std::string_view rule;
  std::string options;
};

int last_procedure_in(const Program& program) {
  int last = 0;
  for (int routine = 0; routine < kRoutines; ++routine) {
    for (const Block block : program.routines[routine])
      last = std::max({last, routine, is_call(block) ? callee(block) : 0});
  }
  return last;
}

Breach missing_command(const Rules& rules, Block block, const std::string& cause) {
  return {cause, "commands", "--set commands=" + letters_of(BlockSet(rules.commands.list() + block).list())};
}

Breach missing_procedure(const Rules& rules, const Program& program, int procedure, const std::string& cause) {
  const int last = last_procedure_in(program);
  const std::string lifted = fmt::format("{}--set procedures={}", rules.slots.empty() ? "" : "--set slots=none ", last);
  if (rules.repeats()) return {cause, "repeat", "--set repeat=none " + lifted};
  if (procedure <= rules.last_procedure() && !rules.commands.contains(call_of(procedure))) {
    return missing_command(rules, call_of(procedure), cause);
  }
  const bool by_slots = !rules.slots.empty() && procedure <= rules.most_procedures.value_or(kProcedures);
  return {cause, by_slots ? "slots" : "procedures", lifted};
}

Breach missing_count(const Rules& rules, int count) {
  const std::string option = fmt::format("--set repeat={}", kLargestCount);
  if (rules.repeats()) {
    return {fmt::format("a repeat has the count {}, but the largest is {}", count, rules.largest_count), "repeat",
            option};
  }
  return {"it uses a repeat, which this level does not offer", "repeat",
          option + (rules.slots.size() > 1 ? " --set slots=none" : "") +
              (rules.most_procedures > 0 ? " --set procedures=none" : "")};
}

std::optional<Breach> breach_by_block(const Rules& rules, const Program& program, int routine, Block block) {
  if (block == Block::end_of_repeat) return {};
  if (is_repeat(block)) {
    return count_of(block) <= rules.largest_count ? std::nullopt : std::optional(missing_count(rules, count_of(block)));
  }
  if (is_call(block) ? rules.room(callee(block)) > 0 : rules.offers(block)) return {};
  const std::string cause =
      fmt::format("{} uses {}, which this level does not offer", routine_name(routine), letter_of(block));
  return is_call(block) ? missing_procedure(rules, program, callee(block), cause)
                        : missing_command(rules, block, cause);
}

// A procedure that leads back to itself, or 0.
int recursive_procedure(const Program& program) {
  std::array<unsigned, kRoutines> leads_to{};
  for (int round = 0; round < kProcedures; ++round) {
    for (int procedure = 1; procedure < kRoutines; ++procedure) {
      for (const Block block : program.routines[procedure]) {
        if (is_call(block)) leads_to[procedure] |= 1U << callee(block) | leads_to[callee(block)];
      }
      if ((leads_to[procedure] >> procedure & 1) != 0) return procedure;
    }
  }
  return 0;
}

std::optional<Breach> first_breach(const Rules& rules, const Program& program) {
  for (int routine = 0; routine < kRoutines; ++routine) {
    const Blocks& blocks = program.routines[routine];
    const int room = rules.room(routine);
    if (room == 0 && !blocks.empty()) {
      return missing_procedure(rules, program, routine, routine_name(routine) + " is not offered on this level");
    }
    for (const Block block : blocks) {
      if (auto breach = breach_by_block(rules, program, routine, block)) return breach;
    }
    if (const auto length = std::ssize(blocks) - std::ranges::count(blocks, Block::end_of_repeat); length > room) {
      return Breach{fmt::format("{} has {} blocks but {} slots", routine_name(routine), length, room), "slots",
                    "--set slots=none"};
    }
  }
  const int recursive = rules.recursion ? 0 : recursive_procedure(program);
  if (recursive == 0) return {};
  return Breach{routine_name(recursive) + " leads back to itself", "recursion", "--set recursion=yes"};
}

}  // namespace

bool allows(const Rules& rules, const Program& program) { return !first_breach(rules, program); }

void require_allowed(const Program& program, const Rules& rules) {
  if (const std::optional<Breach> breach = first_breach(rules, program)) {
    throw InputError(fmt::format("program {}: {}; the rule is '{}', and {} would allow it",
                                 quote(program_text(program)), breach->cause, breach->rule, breach->options));
  }
}

}  // namespace lightproof

#include "model/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/input_error.hpp"

namespace lightproof {

int Program::blocks() const {
  size_t count = 0;
  for (const Blocks& routine : routines) count += routine.size();
  return static_cast<int>(count);
}

int Program::procedures() const {
  return static_cast<int>(std::count_if(routines.begin() + 1, routines.end(), [](auto& r) { return !r.empty(); }));
}

bool Program::keeps_to_two_procedures() const {
  const auto calls_later = [](const Blocks& routine) {
    return std::ranges::any_of(routine, [](Block block) { return block > Block::call2; });
  };
  return routines[3].empty() && routines[4].empty() && std::ranges::none_of(routines, calls_later);
}

std::string routine_name(int routine) { return routine == 0 ? "MAIN" : fmt::format("P{}", routine); }

Program parse_program(std::string_view text) {
  Program program;
  int routine = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (std::isspace(static_cast<unsigned char>(text[at]))) continue;
    const std::optional<Block> block = block_for(text[at]);
    if (text[at] == '/' || text[at] == '|') {
      ++routine;
    } else if (!block) {
      throw InputError(fmt::format("program {}: unknown block at character {}; the blocks are F L R J X and 1 to 4",
                                   quote(text), at + 1));
    } else if (routine >= kRoutines) {
      throw InputError(fmt::format("program {}: more than four procedures", quote(text)));
    } else {
      program.routines[routine] += *block;
    }
  }
  return program;
}

std::string program_text(const Program& program) {
  std::string text;
  for (const Blocks& routine : program.routines) text += letters_of(routine) + "/";
  text.erase(text.find_last_not_of('/') + 1);
  return text;
}

void require_allowed(const Program& program, const Rules& rules) {
  for (int routine = 0; routine < kRoutines; ++routine) {
    const Blocks& blocks = program.routines[routine];
    const auto refuse = [&](const std::string& cause) {
      throw InputError(fmt::format("program {}: {} {}", quote(program_text(program)), routine_name(routine), cause));
    };
    const int room = rules.room(routine);
    if (std::ssize(blocks) > room) {
      refuse(room == 0 ? "is not offered on this level"
                       : fmt::format("has {} blocks but {} slots", blocks.size(), room));
    }
    for (const Block block : blocks) {
      if (is_call(block) ? rules.room(callee(block)) > 0 : rules.offers(block)) continue;
      refuse(fmt::format("uses {}, which this level does not offer", letter_of(block)));
    }
  }
}

}  // namespace lightproof

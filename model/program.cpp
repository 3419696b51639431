#include "model/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "model/input_error.hpp"

namespace lightproof {

int Program::blocks() const {
  size_t count = 0;
  for (const std::string& routine : routines) count += routine.size();
  return static_cast<int>(count);
}

int Program::procedures() const {
  return static_cast<int>(std::count_if(routines.begin() + 1, routines.end(), [](auto& r) { return !r.empty(); }));
}

bool Program::keeps_to_two_procedures() const {
  return routines[3].empty() && routines[4].empty() && program_text(*this).find_first_of("34") == std::string::npos;
}

std::string routine_name(int routine) { return routine == 0 ? "MAIN" : fmt::format("P{}", routine); }

char block_for(char letter) {
  const char block = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return block == 'W' ? 'F' : block == 'S' ? 'X' : block;
}

Program parse_program(std::string_view text) {
  Program program;
  int routine = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char block = block_for(text[at]);
    if (std::isspace(static_cast<unsigned char>(block))) continue;
    if (block == '/' || block == '|') {
      ++routine;
    } else if (!is_call(block) && kBlocks.find(block) == std::string_view::npos) {
      throw InputError(fmt::format("program {}: unknown block at character {}; the blocks are F L R J X and 1 to 4",
                                   quote(text), at + 1));
    } else if (routine >= kRoutines) {
      throw InputError(fmt::format("program {}: more than four procedures", quote(text)));
    } else {
      program.routines[routine] += block;
    }
  }
  return program;
}

std::string program_text(const Program& program) {
  std::string text = fmt::format("{}", fmt::join(program.routines, "/"));
  text.erase(text.find_last_not_of('/') + 1);
  return text;
}

void require_allowed(const Program& program, const Level& level) {
  for (int routine = 0; routine < kRoutines; ++routine) {
    const std::string& blocks = program.routines[routine];
    const auto refuse = [&](const std::string& cause) {
      throw InputError(fmt::format("program {}: {} {}", quote(program_text(program)), routine_name(routine), cause));
    };
    const int room = level.room(routine);
    if (std::ssize(blocks) > room) {
      refuse(room == 0 ? "is not offered on this level"
                       : fmt::format("has {} blocks but {} slots", blocks.size(), room));
    }
    for (const char block : blocks) {
      if (is_call(block) ? level.room(callee(block)) > 0 : level.offers(block)) continue;
      refuse(fmt::format("uses {}, which this level does not offer", block));
    }
  }
}

}  // namespace lightproof

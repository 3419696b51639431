#pragma once

#include <array>
#include <string>
#include <string_view>

#include "model/rules.hpp"

namespace lightproof {

inline constexpr int kRoutines = 5;  // MAIN and four procedures

struct Program {
  std::array<Blocks, kRoutines> routines;

  int blocks() const;
  int procedures() const;                // those that are not empty
  bool keeps_to_two_procedures() const;  // neither fills nor calls P3 or P4
  bool operator==(const Program&) const = default;
  bool operator<(const Program& other) const { return routines < other.routines; }
};

std::string routine_name(int routine);

// MAIN/P1/P2. Throws InputError.
Program parse_program(std::string_view text);
std::string program_text(const Program& program);

// Throws InputError if the program uses a block or a slot that the level does not offer.
void require_allowed(const Program& program, const Rules& rules);

}  // namespace lightproof

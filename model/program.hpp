#pragma once

#include <array>
#include <string>
#include <string_view>

#include "model/level.hpp"

namespace lightproof {

inline constexpr int kRoutines = 5;  // MAIN and four procedures

struct Program {
  std::array<std::string, kRoutines> routines;  // one letter a block

  int blocks() const;
  int procedures() const;                // those that are not empty
  bool keeps_to_two_procedures() const;  // neither fills nor calls P3 or P4
  bool operator==(const Program&) const = default;
  bool operator<(const Program& other) const { return routines < other.routines; }
};

inline bool is_call(char block) { return block >= '1' && block <= '4'; }
inline bool is_turn(char block) { return block == 'L' || block == 'R'; }
inline int callee(char block) { return block - '0'; }
std::string routine_name(int routine);

// The block that a typed letter stands for: any case, and W and S for F and X.
char block_for(char letter);

// MAIN/P1/P2. Throws InputError.
Program parse_program(std::string_view text);
std::string program_text(const Program& program);

// Throws InputError if the program uses a block or a slot that the level does not offer.
void require_allowed(const Program& program, const Level& level);

}  // namespace lightproof

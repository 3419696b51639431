#pragma once

#include <array>
#include <string>
#include <string_view>

#include "model/block.hpp"

namespace lightproof {

inline constexpr int kRoutines = 1 + kProcedures;
inline constexpr int kDeepestNesting = 100;  // of repeats

// It has calls or repeats, never both.
struct Program {
  std::array<Blocks, kRoutines> routines;

  int blocks() const;
  int procedures() const;  // those that are not empty
  bool operator==(const Program&) const = default;
  bool operator<(const Program& other) const { return routines < other.routines; }
};

std::string routine_name(int routine);

// MAIN/P1/P2, or with repeats as in 4(3(JX)R). A block may also be a word, as in "forward, light, P1". Throws
// InputError.
Program parse_program(std::string_view text);
Program read_program(std::string_view text);  // the same, with a bare cause
std::string program_text(const Program& program);

// By routine, its new number. MAIN stays.
using Renaming = std::array<int, kRoutines>;
Program renamed(const Program& program, const Renaming& names);

// The same for all programs that differ only in the names of their procedures, if they call all that they hold.
Program named_in_order_of_calls(const Program& program);

}  // namespace lightproof

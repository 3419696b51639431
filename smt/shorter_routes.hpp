// Loops whose route a smaller skeleton takes too. While no smaller loop stands on every light, none of these does.
//
// - The run sees only two sums of MAIN's last turns and the body's first and last, so a turn can move among the three.
// - If MAIN and the body end with one step, the body can begin with it instead, and MAIN do without.
// - Moves of the body that the helper also makes can be a call, and a call of a helper with one move or none can be
//   written out, with other turns around them.
//
// The smaller skeleton may call its helper less than twice, and writing that out makes it smaller still. Or its body
// may have no move left; a shortest winner has no loop that stays on one tile.
#pragma once

#include "smt/program_encoding.hpp"

namespace lightproof::smt {

// For a loop with at most a helper, whose procedures have fixed links.
void forbid_shorter_routes(Cnf& cnf, const Rules& rules, const Lengths& lengths, const ProgramEncoding& program);

}  // namespace lightproof::smt

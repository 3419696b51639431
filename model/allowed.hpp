// Whether a program keeps to a level's rules.
#pragma once

#include "model/program.hpp"
#include "model/rules.hpp"

namespace lightproof {

bool allows(const Rules& rules, const Program& program);

// Throws InputError, which names the rule that is broken and the option that would change it.
void require_allowed(const Program& program, const Rules& rules);

}  // namespace lightproof

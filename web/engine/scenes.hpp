// What the viewer draws, as JSON. web/viewer/types.ts has the same forms.
#pragma once

#include "base/json.hpp"
#include "model/verdict.hpp"

namespace lightproof {

Json scene_json(const Level& level);

// Every rule, for readers who do not know the letters.
std::string rules_in_words(const Rules& rules);

// Each routine as a list of blocks: a letter, a repeat such as "5(", or the ")" that ends one.
Json routines_json(const Program& program);

// The program and its first steps, taken from `steps_left`. Throws RunTooLong.
Json played_json(const Level& level, const Program& program, size_t& steps_left);

// What has been proved, in numbers and in a sentence.
Json bounds_json(const Verdict& verdict);

}  // namespace lightproof

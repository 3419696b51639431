// A class's programs in a CSV file: a row a program, or a row a pupil with a column for each level.
#pragma once

#include "teaching/level_index.hpp"
#include "teaching/submissions.hpp"

namespace lightproof {

// Throws InputError if no row has the headings of either form.
Submissions parse_submissions(std::string csv, const std::string& source, const LevelIndex& index = {});

}  // namespace lightproof

// Formulas for other solvers, and the way back from their models.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/level.hpp"
#include "model/program.hpp"

namespace lightproof::smt {

enum class Format { smt2, dimacs };

// Writes one file a case, and index.txt. All are unsatisfiable exactly if no program of at most `blocks` wins.
// Replaces an earlier export in the folder. Returns the formulas' paths. Throws InputError.
std::vector<std::filesystem::path> export_formulas(const Level& level, int blocks, Format format,
                                                   const std::filesystem::path& folder);

// The winning program in a solver's output for an exported formula, replayed in the simulator. Throws InputError.
Program decode_model(const std::filesystem::path& formula, std::string_view output, const std::string& source);

}  // namespace lightproof::smt

// Formulas for other solvers.
#pragma once

#include <filesystem>

#include "base/files.hpp"
#include "model/level.hpp"

namespace lightproof::smt {

enum class Format { smt2, dimacs };

// Writes one file a case, and index.txt. All are unsatisfiable exactly if no program of at most `blocks` wins.
// Replaces an earlier export in the folder. Returns the formulas' paths. Throws InputError.
Paths export_formulas(const Level& level, int blocks, Format format, const std::filesystem::path& folder,
                      const Paths& inputs = {});

bool is_export(const std::filesystem::path& file);

}  // namespace lightproof::smt

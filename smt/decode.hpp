// The way back from another solver's model of an exported formula.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "model/program.hpp"

namespace lightproof::smt {

// The winning program in the solver's output, replayed in the simulator. Throws InputError.
Program decode_model(const std::filesystem::path& formula, std::string_view output, const std::string& source);

}  // namespace lightproof::smt

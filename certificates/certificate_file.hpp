#pragma once

#include <string_view>

#include "base/outputs.hpp"

namespace lightproof {

// Writes a certificate of either game. One that is in the way is replaced if the new one says all that it does, stays
// if it says more about the same puzzle, and is otherwise kept as a backup.
Written write_certificate(const Output& file, std::string_view certificate);

}  // namespace lightproof

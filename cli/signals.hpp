#pragma once

#include <optional>

#include "base/deadline.hpp"

namespace lightproof::cli {

// From the first call on, Ctrl-C and SIGTERM end the work in hand, not the process.
Deadline interruptible(std::optional<double> seconds);
bool interrupted();

// For a command that writes files as it prints: they are still written if the reader of its output, such as `head`,
// has left.
void outlive_the_reader();

}  // namespace lightproof::cli

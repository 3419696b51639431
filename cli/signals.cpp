#include "cli/signals.hpp"

#include <csignal>

namespace lightproof::cli {
namespace {

std::atomic<bool> interrupt_flag = false;

}  // namespace

Deadline interruptible(std::optional<double> seconds) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupt_flag = true; });
  return Deadline(seconds, &interrupt_flag);
}

bool interrupted() { return interrupt_flag; }

void outlive_the_reader() { std::signal(SIGPIPE, SIG_IGN); }

}  // namespace lightproof::cli

#include "cli/printing/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <utility>

#include "base/json.hpp"

namespace lightproof::cli {
namespace {

std::mutex terminal_mutex;
bool bar_shown = false;
bool line_lost = false;

void print_to(std::FILE* stream, std::string_view text) {
  const std::scoped_lock lock(terminal_mutex);
  if (std::exchange(bar_shown, false)) std::fputs("\r\033[K", stderr);
  const std::string line = std::string(text) + "\n";
  const bool printed = std::fwrite(line.data(), 1, line.size(), stream) == line.size() && std::fflush(stream) == 0;
  line_lost = line_lost || (!printed && stream == stdout && errno != EPIPE);
}

}  // namespace

void print_line(std::string_view text) { print_to(stdout, text); }
void print_json(const Json& object) { print_line(json_text(object)); }
void print_note(std::string_view text) { print_to(stderr, printable(text)); }
void print_error(std::string_view text) { print_note(fmt::format("lightproof: {}", text)); }

bool output_failed() { return line_lost || (std::fflush(stdout) != 0 && errno != EPIPE); }

bool show_bar(std::string_view text) {
  using Clock = std::chrono::steady_clock;
  static const bool on_terminal = isatty(STDERR_FILENO) != 0;
  if (!on_terminal) return false;
  const std::scoped_lock lock(terminal_mutex);
  static Clock::time_point last = Clock::now();
  if (Clock::now() - last < std::chrono::milliseconds(100)) return true;
  last = Clock::now();
  bar_shown = true;
  std::fputs(("\r\033[K" + printable(text.substr(0, 79))).c_str(), stderr);
  return true;
}

void print_old_file(const Written& written) {
  const std::string path = written.path.string();
  if (written.kept_old) print_note(fmt::format("{} already claims more, and was kept.", path));
  if (!written.backup.empty()) print_note(fmt::format("The earlier {} is kept as {}.", path, written.backup.string()));
}

std::string duration_text(double seconds) {
  if (seconds < 100) return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 2 : 0);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return seconds < 2e5 ? fmt::format("{:.0f} h", seconds / 3600) : fmt::format("{:.0f} days", seconds / 86400);
}

}  // namespace lightproof::cli

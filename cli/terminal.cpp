#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <mutex>
#include <utility>

#include "model/text.hpp"

namespace lightproof::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> interrupt_flag = false;
std::mutex progress_mutex;
bool progress_shown = false;

void print_to(std::FILE* stream, std::string_view text) {
  const std::scoped_lock lock(progress_mutex);
  if (std::exchange(progress_shown, false)) std::fputs("\r\033[K", stderr);
  fmt::print(stream, "{}\n", text);
  std::fflush(stream);
}

}  // namespace

void print_line(std::string_view text) { print_to(stdout, text); }
void print_note(std::string_view text) { print_to(stderr, text); }

void show_progress(std::string_view text) {
  static const bool on_terminal = isatty(STDERR_FILENO) != 0;
  if (!on_terminal) return;
  const std::scoped_lock lock(progress_mutex);
  static Clock::time_point last = Clock::now();
  if (Clock::now() - last < std::chrono::milliseconds(100)) return;
  last = Clock::now();
  progress_shown = true;
  fmt::print(stderr, "\r\033[K{}", printable(text.substr(0, 79)));
}

Deadline interruptible(std::optional<double> seconds) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupt_flag = true; });
  return Deadline(seconds, &interrupt_flag);
}

bool interrupted() { return interrupt_flag; }

std::string duration_text(double seconds) {
  if (seconds < 100) return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 2 : 0);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return seconds < 2e5 ? fmt::format("{:.0f} h", seconds / 3600) : fmt::format("{:.0f} days", seconds / 86400);
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  std::vector<std::string> headings;
  for (const Column& column : columns_) headings.push_back(column.heading);
  print(headings);
}

void Table::print(const std::vector<std::string>& cells) const {
  std::string line;
  for (size_t i = 0; i < cells.size(); ++i) {
    const size_t width = std::max<size_t>(std::abs(columns_[i].width), columns_[i].heading.size());
    line += fmt::format(fmt::runtime(columns_[i].width < 0 ? "{:>{}}  " : "{:<{}}  "), printable(cells[i]), width);
  }
  print_line(line.erase(line.find_last_not_of(' ') + 1));
}

}  // namespace lightproof::cli

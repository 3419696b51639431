#include "cli/printing/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "cli/printing/terminal.hpp"

namespace lightproof::cli {

void show_progress(std::string_view text) {
  constexpr double kSecondsBetweenLines = 30;
  static const Deadline clock;
  static std::atomic<int> lines = 0;
  if (show_bar(text)) return;
  const auto due = static_cast<int>(clock.elapsed() / kSecondsBetweenLines);
  if (lines.exchange(due) < due) print_note(text);
}

void SizeProgress::reached(int size, double fraction) {
  constexpr double kLongRun = 1.5;  // seconds
  constexpr int kMostLinesAtOnce = 20;
  const double seconds = clock_.elapsed();
  const bool on_terminal = show_bar(fmt::format("{:.30}: {} at {} blocks, {:.0f}%, {}", level_.name, engine_, size,
                                                100 * fraction, duration_text(seconds)));
  if (on_terminal || seconds < kLongRun) return;
  for (logged_ = std::max(logged_, ruled_out_ - kMostLinesAtOnce); logged_ < ruled_out_;) {
    print_note(fmt::format("{}: {} has proved that no program of up to {} wins ({}), by {}.", level_.name, engine_,
                           counted(++logged_, "block"), scope_text(level_.rules), duration_text(seconds)));
  }
}

void SizeProgress::ruled_out(int size) {
  ruled_out_ = size;
  reached(size, 1);
}

}  // namespace lightproof::cli

// Output, progress and Ctrl-C.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/verdict.hpp"

namespace lightproof::cli {

// Wipes the progress line first, and flushes, so that results appear as they are ready.
void print_line(std::string_view text);
void print_note(std::string_view text);  // on standard error

// Rewrites one line on standard error, a few times a second, if that is a terminal. Any thread may call it.
void show_progress(std::string_view text);

// From the first call on, Ctrl-C and SIGTERM end the work in hand, not the process.
Deadline interruptible(std::optional<double> seconds);
bool interrupted();

std::string duration_text(double seconds);
std::string counted(size_t count, std::string_view noun);  // "1 block", "2 blocks"

// Prints rows as they come, so the widths are fixed beforehand. A negative width aligns to the right.
class Table {
 public:
  struct Column {
    std::string heading;
    int width = 0;
  };
  explicit Table(std::vector<Column> columns);
  void print(const std::vector<std::string>& cells) const;

 private:
  std::vector<Column> columns_;
};

}  // namespace lightproof::cli

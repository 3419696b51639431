// Progress on standard error: a bar on a terminal, and otherwise lines for a log. A short run leaves none.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "base/deadline.hpp"
#include "model/level.hpp"

namespace lightproof::cli {

// For a log, a line every half minute. Any thread may call it.
void show_progress(std::string_view text);

// Of one engine on one level. For a log, a line for each size that is ruled out. One thread calls it at a time.
class SizeProgress {
 public:
  SizeProgress(std::string engine, const Level& level, const Deadline& clock)
      : engine_(std::move(engine)), level_(level), clock_(clock) {}

  void reached(int size, double fraction);
  void ruled_out(int size);

 private:
  std::string engine_;
  const Level& level_;
  Deadline clock_;
  int ruled_out_ = 0;
  int logged_ = 0;
};

}  // namespace lightproof::cli

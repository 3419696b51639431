// What an engine has proved about a level, and the limits that it works under.
#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "model/level.hpp"
#include "model/program.hpp"

namespace lightproof {

enum class Status { optimal, unsolvable, bounded };
std::string_view status_name(Status status);

// Why a verdict is only a bound.
enum class Stop { none, max_blocks, time_limit, interrupt, memory_limit, budget, unknown, shard };
std::string_view stop_name(Stop stop);

struct Verdict {
  int lower_bound = 1;             // no program with fewer blocks and at most two procedures wins
  std::optional<Program> program;  // the shortest winner found
  bool unsolvable = false;
  Stop stop = Stop::none;

  Status status() const;

  // Keeps the program if it is the shortest so far. Throws Disagreement unless the simulator confirms that it wins and
  // it respects the bound, so that no engine can report a program unchecked.
  void offer(const Level& level, const Program& winner);

  // The same for a program from the user. Throws InputError unless it wins with at most two procedures.
  void accept_known(const Level& level, const Program& known);
};

// Two parts of this product contradict each other: a bug.
class Disagreement : public std::logic_error {
  using std::logic_error::logic_error;
};

// When work must end.
class Deadline {
 public:
  Deadline() = default;
  explicit Deadline(std::optional<double> seconds, const std::atomic<bool>* interrupt = nullptr)
      : seconds_(seconds), interrupt_(interrupt) {}

  Deadline share(double fraction) const;  // ends after that part of the time
  double elapsed() const;
  Stop reason() const;
  bool reached() const { return reason() != Stop::none; }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> seconds_;
  const std::atomic<bool>* interrupt_ = nullptr;
};

// Unwinds a search that has met a limit.
struct LimitReached {
  Stop stop;
};

}  // namespace lightproof

// When work must end, and why it did.
#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string_view>

namespace lightproof {

// Why a result is only a bound.
enum class Stop { none, max_blocks, time_limit, interrupt, memory_limit, budget, unknown, shard, long_run };
std::string_view stop_name(Stop stop);

// Unwinds work that has met a limit.
struct LimitReached {
  Stop stop;
};

class Deadline {
 public:
  Deadline() = default;
  explicit Deadline(std::optional<double> seconds, const std::atomic<bool>* interrupt = nullptr)
      : seconds_(seconds), interrupt_(interrupt) {}

  Deadline part(double fraction) const;  // ends after that part of the time
  double elapsed() const;
  Stop reason() const;
  bool reached() const { return reason() != Stop::none; }
  void check() const;  // throws LimitReached if it is reached

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> seconds_;
  const std::atomic<bool>* interrupt_ = nullptr;
};

}  // namespace lightproof

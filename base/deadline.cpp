#include "base/deadline.hpp"

#include <array>
#include <utility>

namespace lightproof {

std::string_view stop_name(Stop stop) {
  constexpr std::array<std::string_view, 9> kNames = {"none",   "max-blocks", "time-limit", "interrupt", "memory-limit",
                                                      "budget", "unknown",    "shard",      "long-run"};
  return kNames[std::to_underlying(stop)];
}

Deadline Deadline::part(double fraction) const {
  Deadline sooner = *this;
  if (seconds_) sooner.seconds_ = *seconds_ * fraction;
  return sooner;
}

double Deadline::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Stop Deadline::reason() const {
  if (interrupt_ && interrupt_->load()) return Stop::interrupt;
  return seconds_ && elapsed() >= *seconds_ ? Stop::time_limit : Stop::none;
}

void Deadline::check() const {
  if (const Stop stop = reason(); stop != Stop::none) throw LimitReached{stop};
}

}  // namespace lightproof

#include "smt/watchdog.hpp"

#include <algorithm>
#include <system_error>

#include "base/memory.hpp"

namespace lightproof::smt {

Watchdog::Watchdog(const Deadline& deadline, std::uint64_t most_bytes, Stop at_most_bytes) {
  try {
    thread_ = std::jthread(
        [=, this](const std::stop_token& finished) { watch(finished, deadline, most_bytes, at_most_bytes); });
  } catch (const std::system_error&) {
    throw LimitReached{Stop::memory_limit};
  }
}

void Watchdog::watch(const std::stop_token& finished, const Deadline& deadline, std::uint64_t most_bytes,
                     Stop at_most_bytes) {
  // What a larger program holds before it calls us is not ours to count.
  constexpr std::uint64_t kOwnStart = 32 << 20;
  const std::uint64_t others = std::max(memory_use().resident, kOwnStart) - kOwnStart;
  const std::uint64_t most = most_bytes - most_bytes / 16;  // Z3 grows a little more before it stops.
  while (!finished.stop_requested()) {
    const MemoryUse use = memory_use();
    if (deadline.reached()) stop(deadline.reason());
    if (use.address_space_left < kAddressSpaceReserve / 2) stop(Stop::memory_limit);
    if (use.resident > others && use.resident - others > most) stop(at_most_bytes);
    std::unique_lock lock(mutex_);
    for (Z3Solver* solver : solvers_) {
      if (stopped_) solver->cancel();
    }
    wake_.wait_for(lock, finished, std::chrono::milliseconds(5), [] { return false; });
  }
}

void Watchdog::stop(Stop reason) {
  const std::scoped_lock lock(mutex_);
  if (!stopped_) reason_ = reason;
  stopped_ = true;
}

Stop Watchdog::reason() {
  const std::scoped_lock lock(mutex_);
  return reason_;
}

Watchdog::Leash::Leash(Watchdog& watchdog, Z3Solver& solver) : watchdog_(watchdog), solver_(solver) {
  const std::scoped_lock lock(watchdog_.mutex_);
  watchdog_.solvers_.insert(&solver_);
}

Watchdog::Leash::~Leash() {
  const std::scoped_lock lock(watchdog_.mutex_);
  watchdog_.solvers_.erase(&solver_);
}

}  // namespace lightproof::smt

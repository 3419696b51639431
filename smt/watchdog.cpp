#include "smt/watchdog.hpp"

namespace lightproof::smt {

Watchdog::Watchdog(const Deadline& deadline, std::uint64_t most_bytes)
    : thread_([this, deadline, most_bytes](const std::stop_token& finished) {
        while (!finished.stop_requested()) {
          if (deadline.reached()) stop(deadline.reason());
          if (z3_bytes_in_use() > most_bytes) stop(Stop::memory_limit);
          std::unique_lock lock(mutex_);
          for (Z3Solver* solver : solvers_) {
            if (stopped_) solver->cancel();
          }
          wake_.wait_for(lock, finished, std::chrono::milliseconds(10), [] { return false; });
        }
      }) {}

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

#include "smt/watchdog.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "base/memory.hpp"

namespace lightproof::smt {

Watchdog::Watchdog(const Deadline& deadline, std::uint64_t most_bytes, Stop at_most_bytes)
    : most_bytes_(most_bytes), at_most_bytes_(at_most_bytes) {
  try {
    thread_ = std::jthread([this, deadline](const std::stop_token& finished) { watch(finished, deadline); });
  } catch (const std::system_error&) {
    throw LimitReached{Stop::memory_limit};
  }
}

void Watchdog::watch(const std::stop_token& finished, const Deadline& deadline) {
  // What a larger program holds before it calls us is not ours to count.
  const std::uint64_t others = std::max(memory_use().resident, kBytesAtStart) - kBytesAtStart;
  const std::uint64_t most = most_bytes_ - most_bytes_ / 10;  // Z3 grows a little more before it stops.
  while (!finished.stop_requested()) {
    const MemoryUse use = memory_use();
    if (deadline.reached()) stop(deadline.reason());
    if (use.address_space_left < kAddressSpaceReserve / 2) stop(Stop::memory_limit);
    if (use.resident > others && use.resident - others > most) stop(at_most_bytes_);
    std::unique_lock lock(mutex_);
    for (const auto& [solver, literals] : solvers_) {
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
  watchdog_.solvers_.emplace(&solver_, 0);
}

void Watchdog::Leash::make_room_for(size_t literals) const {
  std::unique_lock lock(watchdog_.mutex_);
  std::map<Z3Solver*, size_t>& solvers = watchdog_.solvers_;
  const std::uint64_t more = kBytesForALiteral * (literals - solvers[&solver_]);
  const auto fits = [&] {
    std::uint64_t formulas = 0;  // some of which Z3 may not have taken in yet
    for (const auto& [solver, size] : solvers) formulas += kBytesForALiteral * size;
    return kBytesAtStart + std::max(formulas, z3_bytes_in_use()) + more <= watchdog_.most_bytes_;
  };
  ++watchdog_.waiting_;
  watchdog_.solver_left_.wait(lock, [&] { return watchdog_.waiting_ == solvers.size() || fits(); });
  --watchdog_.waiting_;
  if (!fits()) throw LimitReached{watchdog_.at_most_bytes_};
  solvers[&solver_] = literals;
  if (more > memory_use().address_space_left) throw LimitReached{Stop::memory_limit};
}

Watchdog::Leash::~Leash() {
  const std::scoped_lock lock(watchdog_.mutex_);
  watchdog_.solvers_.erase(&solver_);
  watchdog_.solver_left_.notify_all();
}

}  // namespace lightproof::smt

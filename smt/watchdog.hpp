// Cancels running solvers when time or memory runs out, or when their answers are no longer needed.
#pragma once

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "base/deadline.hpp"
#include "smt/z3_solver.hpp"

namespace lightproof::smt {

// Z3 may crash if an allocation fails, so it is stopped while this much address space is left.
inline constexpr std::uint64_t kAddressSpaceReserve = 64 << 20;

class Watchdog {
 public:
  // Stops, with the reason `at_most_bytes`, before the process holds that many. Throws LimitReached.
  explicit Watchdog(const Deadline& deadline, std::uint64_t most_bytes = UINT64_MAX,
                    Stop at_most_bytes = Stop::memory_limit);

  // Watches a solver for as long as this lives.
  class Leash {
   public:
    Leash(Watchdog& watchdog, Z3Solver& solver);
    ~Leash();
    Leash(const Leash&) = delete;
    Leash& operator=(const Leash&) = delete;

   private:
    Watchdog& watchdog_;
    Z3Solver& solver_;
  };

  // Cancels all solvers, now and later. The first reason stands.
  void stop(Stop reason);
  Stop reason();

 private:
  void watch(const std::stop_token& finished, const Deadline& deadline, std::uint64_t most_bytes, Stop at_most_bytes);

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::set<Z3Solver*> solvers_;
  bool stopped_ = false;
  Stop reason_ = Stop::none;
  std::jthread thread_;
};

}  // namespace lightproof::smt

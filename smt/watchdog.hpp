// Cancels running solvers when time or memory runs out, or when their answers are no longer needed.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "base/deadline.hpp"
#include "smt/z3_solver.hpp"

namespace lightproof::smt {

// Z3 may crash if an allocation fails, so it is stopped while this much address space is left.
inline constexpr std::uint64_t kAddressSpaceReserve = 64 << 20;

// What Z3 takes before it has a formula, and for each literal of one.
inline constexpr std::uint64_t kBytesAtStart = 32 << 20;
inline constexpr std::uint64_t kBytesForALiteral = 240;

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

    // Z3 cannot be cancelled while it takes in a formula, so there must be room beforehand. Waits while other solvers
    // may yet free some. Throws LimitReached.
    void make_room_for(size_t literals) const;

   private:
    Watchdog& watchdog_;
    Z3Solver& solver_;
  };

  // Cancels all solvers, now and later. The first reason stands.
  void stop(Stop reason);
  Stop reason();

 private:
  void watch(const std::stop_token& finished, const Deadline& deadline);

  std::uint64_t most_bytes_;
  Stop at_most_bytes_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::map<Z3Solver*, size_t> solvers_;  // with the literals of their formulas
  size_t waiting_ = 0;                   // for room
  std::condition_variable solver_left_;
  bool stopped_ = false;
  Stop reason_ = Stop::none;
  std::jthread thread_;
};

}  // namespace lightproof::smt

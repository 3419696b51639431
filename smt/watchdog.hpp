// Cancels running solvers when time or memory runs out, or when their answers are no longer needed.
#pragma once

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "model/verdict.hpp"
#include "smt/z3_solver.hpp"

namespace lightproof::smt {

class Watchdog {
 public:
  Watchdog(const Deadline& deadline, std::uint64_t most_bytes);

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
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::set<Z3Solver*> solvers_;
  bool stopped_ = false;
  Stop reason_ = Stop::none;
  std::jthread thread_;
};

}  // namespace lightproof::smt

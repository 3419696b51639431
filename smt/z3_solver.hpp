// Z3's SAT core, fed with a formula as it grows.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <stdexcept>

#include "smt/cnf.hpp"

namespace lightproof::smt {

enum class Answer { sat, unsat, unknown };

// Z3 failed, for another reason than a limit.
class Z3Error : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline constexpr std::uint64_t kNoBudget = std::numeric_limits<std::uint64_t>::max();

std::uint64_t z3_bytes_in_use();

// Belongs to one thread, except for cancel(). Its answers and effort depend only on the calls made on it.
class Z3Solver {
 public:
  // Z3 counts its work in 32 bits, so a larger allowance is handed to it in slices. Throws LimitReached.
  explicit Z3Solver(std::uint32_t largest_slice = 1U << 31);
  ~Z3Solver();
  Z3Solver(const Z3Solver&) = delete;
  Z3Solver& operator=(const Z3Solver&) = delete;

  // Forgets the formula and the effort spent on it.
  void reset();

  // `cnf` must be the formula of the last call, grown or not. Gives up once effort() passes `most_effort`.
  // Throws LimitReached if memory runs out, and Z3Error.
  Answer check(const Cnf& cnf, std::uint64_t most_effort, std::span<const Literal> assumptions = {});
  bool holds(Literal variable) const;  // in the last model

  // Z3's deterministic count of its own work, and a charge for the formula's size.
  std::uint64_t effort() const { return effort_; }

  // For good. May need repeating, since Z3 misses a request made just before it starts.
  void cancel();

 private:
  struct Z3;
  std::unique_ptr<Z3> z3_;
  std::uint32_t largest_slice_;
  std::uint64_t effort_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace lightproof::smt

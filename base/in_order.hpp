#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <utility>

namespace lightproof {

// Takes the results of numbered tasks as they finish and gives them back in the order of their numbers, so that what
// follows from them does not depend on the threads. The caller holds the lock.
template <class Result>
class InOrder {
 public:
  void add(size_t number, Result result) { waiting_.emplace(number, std::move(result)); }

  // Nothing while the next task is unfinished.
  std::optional<Result> next() {
    auto node = waiting_.extract(taken_);
    if (node.empty()) return {};
    ++taken_;
    return std::move(node.mapped());
  }

  size_t taken() const { return taken_; }
  const std::map<size_t, Result>& waiting() const { return waiting_; }

 private:
  size_t taken_ = 0;
  std::map<size_t, Result> waiting_;
};

}  // namespace lightproof

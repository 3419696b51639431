// Notices that a sequence of states has come round, by Brent's method: it keeps the 1st, 2nd, 4th, ... of them.
#pragma once
#include <utility>

namespace lightproof {

template <class State>
class CycleWatch {
 public:
  explicit CycleWatch(State first) : mark_(std::move(first)) {}

  void restart(const State& first) {
    mark_ = first;
    since_mark_ = 0;
    patience_ = 1;
  }

  // Takes the next state. If it is the one that is kept, returns how many states ago that was; otherwise 0.
  int cycle_at(const State& state) {
    ++since_mark_;
    if (state == mark_) return since_mark_;
    if (since_mark_ == patience_) {
      mark_ = state;
      since_mark_ = 0;
      patience_ *= 2;
    }
    return 0;
  }

 private:
  State mark_;
  int since_mark_ = 0;
  int patience_ = 1;
};

}  // namespace lightproof

#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace checker {

// Does tasks 0 to count - 1, or rethrows the failure of the first one that fails.
inline void for_each_task(size_t count, int threads, const std::function<void(size_t task)>& work) {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  size_t failed = count;
  std::exception_ptr failure;
  const auto drain = [&] {
    for (size_t task = 0; (task = next++) < count;) {
      try {
        work(task);
      } catch (...) {
        const std::scoped_lock lock(mutex);
        next = count;
        if (task < failed) std::tie(failed, failure) = std::pair(task, std::current_exception());
      }
    }
  };
  std::vector<std::jthread> others;
  try {
    for (int thread = 1; thread < threads && static_cast<size_t>(thread) < count; ++thread) others.emplace_back(drain);
  } catch (const std::system_error&) {
    next = count;
    throw std::runtime_error("cannot start the threads; try --threads 1");
  }
  drain();
  others.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace checker

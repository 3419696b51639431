// Threads. Where none can be started, all work is done by the caller's.
#pragma once

#include <cstddef>
#include <functional>

namespace lightproof {

// How many workers a request for `threads` gets: one a core for 0, and never more than four a core.
int worker_count(int threads);

// Runs `work` on up to worker_count(threads) threads and waits. The calls must take their tasks as they go, because
// there may be only one. Rethrows the first exception.
void run_workers(int threads, const std::function<void(int worker)>& work);

// Begins tasks 0 to count - 1 in that order, and none after an exception.
void for_each_task(size_t count, int threads, const std::function<void(size_t task)>& work);

}  // namespace lightproof

#pragma once

#include <functional>

namespace lightproof {

int core_count();

// Runs `work` once on each of up to `threads` threads and waits. The calls must share out their tasks as they go,
// because some may run one after another. Rethrows the first exception.
void run_workers(int threads, const std::function<void(int worker)>& work);

}  // namespace lightproof

#include "base/workers.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace lightproof {
namespace {

#ifdef __linux__
// A scheduler such as Slurm may grant only some of the machine's cores.
int core_count() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return static_cast<int>(std::thread::hardware_concurrency());
}

int current_core() { return sched_getcpu(); }

// Linux starts a thread on its creator's core and takes milliseconds to move it, as long as many whole searches take.
void leave_core(int core) {
  cpu_set_t allowed;
  if (core < 0 || current_core() != core || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(core, &others);
  if (sched_setaffinity(0, sizeof others, &others) == 0) sched_setaffinity(0, sizeof allowed, &allowed);
}
#else
int core_count() { return static_cast<int>(std::thread::hardware_concurrency()); }
int current_core() { return -1; }
void leave_core(int /*core*/) {}
#endif

}  // namespace

int worker_count(int threads) {
  static const int cores = std::max(1, core_count());
  return threads > 0 ? std::min(threads, 4 * cores) : cores;
}

void run_workers(int threads, const std::function<void(int)>& work) {
  const int workers = worker_count(threads);
  if (workers == 1) return work(0);
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto guarded = [&](int worker) {
    try {
      work(worker);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  std::vector<std::thread> others;
  others.reserve(workers);
  try {
    for (int worker = 1; worker < workers; ++worker) {
      others.emplace_back([&, worker, core = current_core()] {
        leave_core(core);
        guarded(worker);
      });
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // The threads that did start do all the work.
  }
  std::this_thread::yield();  // so that the others can run far enough to leave this core
  guarded(0);
  for (std::thread& other : others) other.join();
  if (failure) std::rethrow_exception(failure);
}

void for_each_task(size_t count, int threads, const std::function<void(size_t)>& work) {
  std::atomic<size_t> next = 0;
  run_workers(count > 1 ? threads : 1, [&](int) {
    try {
      for (size_t task = 0; (task = next++) < count;) work(task);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace lightproof

#include "model/workers.hpp"

#include <sched.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <thread>

namespace lightproof {

namespace {

// Linux starts a thread on its creator's core and takes milliseconds to move it, as long as many whole searches take.
void leave_core(int core) {
  cpu_set_t allowed;
  if (core < 0 || sched_getcpu() != core || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(core, &others);
  if (sched_setaffinity(0, sizeof others, &others) == 0) sched_setaffinity(0, sizeof allowed, &allowed);
}

}  // namespace

int core_count() {
  static const int count = tbb::this_task_arena::max_concurrency();
  return count;
}

void run_workers(int threads, const std::function<void(int)>& work) {
  if (threads == 1) return work(0);
  const auto start = [&, core = sched_getcpu(), caller = std::this_thread::get_id()](int worker) {
    if (std::this_thread::get_id() == caller) {
      std::this_thread::yield();  // so that the others can run far enough to leave
    } else {
      leave_core(core);
    }
    work(worker);
  };
  const auto spread = [&] { tbb::parallel_for(0, threads, start, tbb::simple_partitioner()); };
  if (threads <= core_count()) return spread();
  const tbb::global_control oversubscribe(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(spread);
}

}  // namespace lightproof

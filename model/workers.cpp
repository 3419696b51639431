#include "model/workers.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace lightproof {

int core_count() {
  static const int count = tbb::this_task_arena::max_concurrency();
  return count;
}

void run_workers(int threads, const std::function<void(int)>& work) {
  if (threads == 1) return work(0);
  const auto spread = [&] { tbb::parallel_for(0, threads, work, tbb::simple_partitioner()); };
  if (threads <= core_count()) return spread();
  const tbb::global_control oversubscribe(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(spread);
}

}  // namespace lightproof

#pragma once

#include <functional>

#include "../settings.hpp"
#include "../threads.hpp"

namespace checker {

// Does this shard's part of tasks 0 to count - 1.
inline void for_our_tasks(size_t count, const Settings& settings, const std::function<void(size_t task)>& work) {
  const size_t ours = (count + settings.shards - 1 - settings.shard) / settings.shards;
  for_each_task(ours, settings.threads, [&](size_t task) { work(task * settings.shards + settings.shard); });
}

// Every `tasks`-th of some things that all tasks list in the same order.
struct Share {
  size_t task = 0;
  size_t tasks = 1;
  size_t dealt = 0;

  bool takes_next() { return dealt++ % tasks == task; }
};

inline void for_our_shares(bool large, const Settings& settings, const std::function<void(Share)>& work) {
  const size_t tasks = large ? 256 : 1;
  for_our_tasks(tasks, settings, [&](size_t task) { work({task, tasks}); });
}

// Past this many actions, a run that has neither won nor repeated is given up.
constexpr long kLongestRun = 1'000'000'000;

}  // namespace checker

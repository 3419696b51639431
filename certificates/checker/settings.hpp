#pragma once

namespace checker {

// Which part of the work to do, and on how many threads.
struct Settings {
  int threads = 1;
  int shard = 0;  // only the tasks with this number modulo `shards` are done
  int shards = 1;
  bool joined = false;  // receipts show that every shard has been done
};

}  // namespace checker

// What this process has taken from the system. Known on Linux; elsewhere it counts as nothing.
#pragma once

#include <cstdint>

namespace lightproof {

struct MemoryUse {
  std::uint64_t resident = 0;
  std::uint64_t address_space_left = UINT64_MAX;  // under `ulimit -v`
};

MemoryUse memory_use();

// Hands back what has been freed, so that it no longer counts as resident.
void release_free_memory();

}  // namespace lightproof

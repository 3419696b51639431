#include "base/memory.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lightproof {

// Allocates nothing, as it is asked when memory is short.
MemoryUse memory_use() {
  std::array<char, 128> text{};
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  const bool known = read(file, text.data(), text.size() - 1) > 0;
  close(file);
  if (!known) return {};
  const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  char* rest = nullptr;
  const std::uint64_t mapped = page * std::strtoull(text.data(), &rest, 10);
  MemoryUse use = {page * std::strtoull(rest, nullptr, 10)};
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    use.address_space_left = limit.rlim_cur - std::min<std::uint64_t>(mapped, limit.rlim_cur);
  }
  return use;
}

void release_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace lightproof

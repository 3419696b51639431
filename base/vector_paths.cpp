#include "base/vector_paths.hpp"

#include <fmt/core.h>

#include <array>

#include "base/input_error.hpp"

namespace lightproof {
namespace {

VectorPath widest_here() {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return VectorPath::portable;
  }
  if (!__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512dq") ||
      !__builtin_cpu_supports("avx512bw")) {
    return VectorPath::avx2;
  }
  return __builtin_cpu_supports("avx512vbmi") ? VectorPath::avx512_vbmi : VectorPath::avx512;
#else
  return VectorPath::portable;
#endif
}

}  // namespace

std::span<const VectorPath> vector_paths() {
  static constexpr std::array kAll = {VectorPath::avx512_vbmi, VectorPath::avx512, VectorPath::avx2,
                                      VectorPath::portable};
  return std::span(kAll).last(static_cast<size_t>(widest_here()) + 1);
}

std::string_view vector_path_name(VectorPath path) {
  constexpr std::array<std::string_view, 4> kNames = {"portable", "avx2", "avx512", "avx512-vbmi"};
  return kNames[static_cast<size_t>(path)];
}

VectorPath vector_path_named(std::string_view name) {
  std::string usable;
  for (const VectorPath path : vector_paths()) {
    if (name.empty() || name == vector_path_name(path)) return path;
    usable += fmt::format(" {}", vector_path_name(path));
  }
  throw InputError(fmt::format("no vector path {} on this processor; it has:{}", quote(name), usable));
}

}  // namespace lightproof

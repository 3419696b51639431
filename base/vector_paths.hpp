// Which vector instructions this processor has. All vector code is compiled for each path, and chosen from here.
#pragma once

#include <span>
#include <string_view>

namespace lightproof {

enum class VectorPath { portable, avx2, avx512, avx512_vbmi };

std::span<const VectorPath> vector_paths();  // those that can run here, widest first
std::string_view vector_path_name(VectorPath path);

// The widest if the name is empty. Throws InputError if it cannot run here.
VectorPath vector_path_named(std::string_view name);

#ifdef __x86_64__
#define LIGHTPROOF_AVX2 "avx2,bmi,bmi2,fma,popcnt"
#define LIGHTPROOF_AVX512 LIGHTPROOF_AVX2 ",avx512f,avx512vl,avx512dq,avx512bw"

template <class Loop>
__attribute__((target(LIGHTPROOF_AVX2), flatten)) auto compiled_for_avx2(const Loop& loop) {
  return loop();
}

template <class Loop>
__attribute__((target(LIGHTPROOF_AVX512), flatten)) auto compiled_for_avx512(const Loop& loop) {
  return loop();
}
#endif

// Runs plain code that the compiler can vectorise, on the widest path.
template <class Loop>
auto on_widest_path(const Loop& loop) {
#ifdef __x86_64__
  static const VectorPath widest = vector_paths().front();
  if (widest >= VectorPath::avx512) return compiled_for_avx512(loop);
  if (widest == VectorPath::avx2) return compiled_for_avx2(loop);
#endif
  return loop();
}

}  // namespace lightproof

// Which instruction sets Highway compiles a kernel for. Only its headers are used: loading its library for the dispatch
// would add 3 ms to every run.
#pragma once

#define HWY_IS_DEBUG_BUILD 0
#ifdef __x86_64__
// Every path is built even with -march=native, which would leave out the narrower ones.
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL)
#define HWY_DISABLE_PCLMUL_AES
#else
// The kernels keep vectors in arrays, which those of SVE cannot be in.
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif
